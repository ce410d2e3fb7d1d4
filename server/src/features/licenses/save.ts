import type { Actor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { LicenseEventData, LicenseEventDetails, LicenseSnapshot } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { unlistDerivatives } from '../derivatives/unlist';
import { recordBillingTerms } from './billing-periods';
import { approvedAssets, type Deal, partyOf } from './deal';
import { afterSubmission, isLive, openAmendment } from './lifecycle';
import { loadDeal } from './load';
import { scheduleOf } from './schedule';
import { snapshotOfAsset, standingOf } from './state';
import { trackThreshold } from './threshold';

export interface LicenseChange extends LicenseEventDetails {
  type: Schema<'LicenseEventType'>;
  /** The phase for which this change is a new submission. */
  submits?: Schema<'Phase'>;
}

export function nextRevision(license: LicenseRow): number {
  return license.revision + 1;
}

/** The one way a locked license changes: its review state follows what is on file, its revision rises, its event is logged. */
export async function saveLicense(
  change: Change<{ actor?: Actor }>,
  changed: LicenseRow,
  { type, submits, ...details }: LicenseChange,
): Promise<Deal> {
  const { db, now } = change;
  const loaded = await loadDeal(db, changed);
  const settled = isLive(changed, now) ? afterSubmission(loaded, submits, now) : changed;
  const acted_by = withActor(changed, change.actor);
  const { id, ...values } = { ...settled, acted_by, revision: nextRevision(changed), updated_at: now };
  await db('licenses').where({ id }).update(values);
  await recordBillingTerms(change, { ...loaded, license: { id, ...values } });

  const deal = await lapseOvertaken(change, { ...loaded, license: await trackThreshold(change, { id, ...values }) });
  const submitted =
    settled.review_state === 'Submitted' && (changed.review_state !== 'Submitted' || submits === changed.phase);
  await logEvent(change, deal, type, { ...details, submitted });
  const { phase, licensor_id, licensee_id } = changed;
  if (phase === 'Production') await unlistDerivatives(change, { licensor_id, licensee_id });
  return deal;
}

/** Logs what is said about a locked license. Nothing in it changes, so a review that is under way stays valid. */
export async function noteOnLicense(
  change: Change<{ actor?: Actor }>,
  deal: Deal,
  { type, ...details }: Omit<LicenseChange, 'submits'>,
): Promise<void> {
  await noteActor(change, deal.license);
  await logEvent(change, deal, type, details);
}

/** Remembers that the person has acted for their party on a locked license. */
export async function noteActor({ db, actor }: Change<{ actor?: Actor }>, license: LicenseRow): Promise<void> {
  await db('licenses')
    .where({ id: license.id })
    .update({ acted_by: withActor(license, actor) });
}

/** A comment that is only spaces is none. */
export function readComment(typed: string | undefined): string | undefined {
  return typed?.trim() || undefined;
}

/** Recorded, or the proposal would come back to life if a later change undid this one. */
async function lapseOvertaken({ db, now }: Change<unknown>, deal: Deal): Promise<Deal> {
  if (!deal.proposal || openAmendment(deal, now)) return deal;
  await db('license_amendments').where({ id: deal.proposal.id }).update({ status: 'Lapsed' });
  return { ...deal, proposal: undefined };
}

async function logEvent(
  change: Change<{ actor?: Actor }>,
  deal: Deal,
  type: Schema<'LicenseEventType'>,
  details: Omit<LicenseEventData, 'license' | 'standing'>,
): Promise<void> {
  const { license } = deal;
  const party = change.actor?.kind === 'account' ? partyOf(license, change.actor.accountId) : undefined;
  await recordEvent(change, {
    type,
    subjectId: license.id,
    audience: [license.licensor_id, license.licensee_id],
    data: { ...details, party, license: await snapshotOf(change.db, deal), standing: standingOf(deal, change.now) },
  });
}

function withActor({ acted_by }: LicenseRow, actor: Actor | undefined): LicenseRow['acted_by'] {
  if (actor?.kind !== 'account') return acted_by;
  const people = fromJson(acted_by);
  return toJson({ ...people, [actor.accountId]: unique([...(people[actor.accountId] ?? []), actor.userId]) });
}

async function snapshotOf(db: Queryable, deal: Deal): Promise<LicenseSnapshot> {
  const { license, project } = deal;
  const account = await loadAccounts(db, [license.licensor_id, license.licensee_id]);
  const contract = deal.contracts.find(({ id }) => id === license.contract_id);
  return {
    id: license.id,
    revision: license.revision,
    status: license.status,
    phase: license.phase,
    project: { id: project.id, name: project.name, useCase: license.use_case },
    // A record outlives a logo's link.
    licensor: { ...account(license.licensor_id), logoUrl: undefined },
    licensee: { ...account(license.licensee_id), logoUrl: undefined },
    terms: scheduleOf(deal),
    assets: approvedAssets(deal).map((asset) => snapshotOfAsset(license, asset)),
    contract: contract ? { id: contract.id, sha256: contract.sha256 } : null,
    predecessorId: license.predecessor_id,
    termStartsAt: optionalIso(license.term_starts_at) ?? null,
    expiresAt: iso(license.expires_at),
    endedAt: optionalIso(license.ended_at) ?? null,
  };
}
