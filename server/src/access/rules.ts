import type { Schema } from '../platform/api';
import { fromJson } from '../platform/database/json';
import type { OfferRow } from '../platform/database/tables/grants';
import type { LicenseRow } from '../platform/database/tables/licenses';
import { Problem } from '../platform/problems';
import type { AccountActor } from './actor';
import { holds, permissionsOf } from './permissions';

interface Owned {
  owner_id: string;
}

interface Parties {
  licensor_id: string;
  licensee_id: string;
  /** Absent for a license that is yet to be made. */
  acted_by?: LicenseRow['acted_by'];
}

type Offered = Pick<OfferRow, 'licensor_id' | 'licensee_id' | 'created_by'>;

/** The actor's own place in an organization. */
interface Membership {
  role: Schema<'OrganizationRole'>;
}

/** Each action, and what it is done to. Loaders have already answered 404 for what the actor may not see. */
interface Subjects {
  'organization.edit': Membership;
  'organization.manageMembers': Membership;
  'organization.addAssets': Membership;
  'asset.read': object;
  'asset.move': Owned;
  'asset.edit': Owned;
  'asset.downloadAsOwner': Owned;
  'asset.listVersions': Owned;
  'asset.certify': Owned;
  'asset.license': Owned;
  'asset.listLicenses': Owned;
  'asset.listHolds': Owned;
  'asset.hold': Owned;
  'asset.offer': Owned;
  'asset.viewDerivation': Owned;
  'asset.requestApproval': Owned;
  'offer.claim': Offered;
  'offer.answer': Offered;
  'offer.withdraw': Offered;
  'finding.read': Owned;
  'finding.edit': Owned;
  'property.edit': Owned;
  'terms.edit': { owner_id: string | null };
  'project.edit': Owned;
  'project.viewKeys': Owned;
  'project.manageKeys': Owned;
  'project.download': Owned;
  'project.voidTraceEvents': Owned;
  'project.importRevenue': Owned;
  'project.viewImports': Owned;
  'license.read': Parties;
  'license.request': Parties;
  'license.editProject': Parties;
  'license.decide': Parties;
  'license.negotiate': Parties;
  'license.download': Parties;
  'license.confirmMonth': Parties;
  'license.recordPayment': Parties;
  'license.viewTotals': Parties;
}

export type Action = keyof Subjects;

interface Rule<Subject> {
  allows(actor: AccountActor, subject: Subject): boolean;
  refusal: string;
}

const owns = (actor: AccountActor, subject: Owned): boolean => subject.owner_id === actor.accountId;

/** No person decides for both parties: nobody acts for their organization against their own personal account. */
const actsFor = (actor: AccountActor, party: string, otherParty: string): boolean =>
  holds(actor, 'licenses:write') && actor.accountId === party && actor.userId !== otherParty;

/**
 * Nor does anyone act for an organization after acting for the other party, as they could by changing employer or
 * through a key that they made. A personal account is exempt: nobody else could act for it.
 */
const changedSides = (actor: AccountActor, { acted_by }: Parties, otherParty: string): boolean =>
  actor.accountId !== actor.userId && Boolean(acted_by && fromJson(acted_by)[otherParty]?.includes(actor.userId));

const actsForLicensee = (actor: AccountActor, license: Parties): boolean =>
  actsFor(actor, license.licensee_id, license.licensor_id) && !changedSides(actor, license, license.licensor_id);

const actsForLicensor = (actor: AccountActor, license: Parties): boolean =>
  actsFor(actor, license.licensor_id, license.licensee_id) && !changedSides(actor, license, license.licensee_id);

const dealsFor = (actor: AccountActor, asset: Owned): boolean => owns(actor, asset) && holds(actor, 'licenses:write');

const rules: { [A in Action]: Rule<Subjects[A]> } = {
  'organization.edit': {
    allows: (_actor, { role }) => role === 'admin',
    refusal: "Only an admin can change the organization's profile.",
  },
  'organization.manageMembers': {
    allows: (_actor, { role }) => role === 'admin',
    refusal: 'Only an admin can manage members and invites.',
  },
  'organization.addAssets': {
    allows: (_actor, { role }) => permissionsOf[role].includes('assets:write'),
    refusal: 'Your role cannot add assets to the organization.',
  },
  'asset.read': { allows: (actor) => holds(actor, 'assets:read'), refusal: 'This needs assets:read too.' },
  'asset.move': {
    allows: (actor, asset) => asset.owner_id === actor.userId,
    refusal: 'You can move only the assets of your personal account.',
  },
  'asset.edit': {
    allows: (actor, asset) => owns(actor, asset) && holds(actor, 'assets:write'),
    refusal: 'Only its owner can change an asset.',
  },
  'asset.downloadAsOwner': { allows: owns, refusal: 'Only its owner can download an asset without a license.' },
  'asset.listVersions': { allows: owns, refusal: "Only its owner can see an asset's earlier versions." },
  'asset.certify': {
    allows: (actor, asset) => owns(actor, asset) && holds(actor, 'assets:read'),
    refusal: "Only its owner can get an asset's records and certificates.",
  },
  'asset.license': {
    allows: (actor, asset) => !owns(actor, asset) && actsFor(actor, actor.accountId, asset.owner_id),
    refusal: 'You cannot license your own assets.',
  },
  'asset.listLicenses': {
    allows: (actor, asset) => owns(actor, asset) && holds(actor, 'licenses:read'),
    refusal: "Only its owner can list an asset's licenses.",
  },
  'asset.listHolds': { allows: owns, refusal: "Only its owner can see an asset's holds." },
  'asset.hold': { allows: dealsFor, refusal: "Only its owner can change an asset's holds." },
  'asset.offer': { allows: dealsFor, refusal: 'Only its owner can offer an asset.' },
  'asset.viewDerivation': { allows: owns, refusal: 'Only its owner can see what an asset needs to be Public.' },
  'asset.requestApproval': { allows: dealsFor, refusal: 'Only its owner can ask for approval of a derivative.' },
  'offer.claim': {
    allows: (actor, { licensor_id, created_by }) =>
      actor.accountId !== licensor_id && actor.userId !== created_by && actsFor(actor, actor.accountId, licensor_id),
    refusal: 'You cannot claim your own offer.',
  },
  'offer.answer': {
    allows: (actor, { licensor_id, licensee_id, created_by }) =>
      licensee_id !== null && actor.userId !== created_by && actsFor(actor, licensee_id, licensor_id),
    refusal: 'Only its recipient can answer an offer, and not the person who made it.',
  },
  'offer.withdraw': {
    allows: (actor, offer) => dealsFor(actor, { owner_id: offer.licensor_id }),
    refusal: 'Only the owner that made an offer can withdraw it.',
  },
  'finding.read': {
    allows: (actor, finding) => owns(actor, finding) && holds(actor, 'reports:read'),
    refusal: 'Your role cannot see findings.',
  },
  'finding.edit': {
    allows: (actor, finding) => dealsFor(actor, finding) && holds(actor, 'reports:read'),
    refusal: 'Only an admin or a manager can change findings, and an API key needs reports:read for it too.',
  },
  'property.edit': {
    allows: (actor, property) => owns(actor, property) && holds(actor, 'assets:write'),
    refusal: 'Only its owner can change a property.',
  },
  'terms.edit': {
    allows: (actor, terms) => terms.owner_id === actor.accountId && holds(actor, 'assets:write'),
    refusal: 'Only their owner can change terms of service.',
  },
  'project.edit': {
    allows: (actor, project) => owns(actor, project) && holds(actor, 'projects:write'),
    refusal: 'Only its creator can change a project.',
  },
  'project.download': {
    allows: (actor, project) => owns(actor, project) && holds(actor, 'licenses:read'),
    refusal: "Only its creator downloads a project's assets.",
  },
  'project.importRevenue': {
    allows: (actor, project) => owns(actor, project) && holds(actor, 'projects:write') && holds(actor, 'reports:read'),
    refusal: "Only its creator can import a project's revenue, and an API key needs reports:read for it too.",
  },
  'project.viewImports': { allows: owns, refusal: "Only its creator can see a project's imports." },
  'project.voidTraceEvents': {
    allows: (actor, project) => owns(actor, project) && holds(actor, 'projects:write') && holds(actor, 'reports:read'),
    refusal: "Only its creator can void a project's events, and an API key needs reports:read for it too.",
  },
  'project.viewKeys': { allows: owns, refusal: "Only its creator can see a project's trace keys." },
  'project.manageKeys': {
    allows: (actor, project) => owns(actor, project) && holds(actor, 'keys:manage'),
    refusal: "Only its creator can manage a project's trace keys.",
  },
  'license.read': { allows: (actor) => holds(actor, 'licenses:read'), refusal: 'Your role cannot see licenses.' },
  'license.request': {
    allows: actsForLicensee,
    refusal: 'Only the licensee can do this, and not a person who is, or has acted for, the licensor.',
  },
  'license.editProject': {
    allows: (actor, license) => actsForLicensee(actor, license) && holds(actor, 'projects:write'),
    refusal: 'Only the licensee can do this, and an API key needs projects:write for it too.',
  },
  'license.decide': {
    allows: actsForLicensor,
    refusal: 'Only the licensor can do this, and not a person who is, or has acted for, the licensee.',
  },
  'license.negotiate': {
    allows: (actor, license) => actsForLicensee(actor, license) || actsForLicensor(actor, license),
    refusal: 'Only a party to the license can do this, and not a person who is, or has acted for, the other party.',
  },
  'license.download': {
    allows: (actor, license) => actor.accountId === license.licensee_id && holds(actor, 'licenses:read'),
    refusal: 'Only the licensee downloads through a license. Owners download from the asset.',
  },
  'license.confirmMonth': {
    allows: (actor, license) => actsForLicensee(actor, license) && holds(actor, 'reports:read'),
    refusal: 'Only the licensee confirms a month, and an API key needs reports:read for it too.',
  },
  'license.recordPayment': {
    allows: (actor, license) => actsForLicensor(actor, license) && holds(actor, 'reports:read'),
    refusal: 'Only the licensor records payments, and an API key needs reports:read for it too.',
  },
  'license.viewTotals': { allows: (actor) => holds(actor, 'reports:read'), refusal: 'Your role cannot see reports.' },
};

export function may<A extends Action>(actor: AccountActor, action: A, subject: Subjects[A]): boolean {
  return rules[action].allows(actor, subject);
}

export function authorize<A extends Action>(actor: AccountActor, action: A, subject: Subjects[A]): void {
  if (!may(actor, action, subject)) throw new Problem('forbidden', rules[action].refusal);
}
