// A license's states and the steps between them. Pure: no database, no clock, no actor.
import { isDeepStrictEqual } from 'node:util';
import type { Schema } from '../../platform/api';
import { addMonths, DAY } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { AmendmentRow, LicenseRow, ProjectLinkRow } from '../../platform/database/tables/licenses';
import { awaitingLicensee, type Deal, standingAssets } from './deal';
import { highestShare, scheduleOf, summaryOf } from './schedule';

type Phase = Schema<'Phase'>;
type Status = Schema<'LicenseStatus'>;

export const PHASES: readonly Phase[] = ['Prototype', 'Contract', 'Development', 'Production'];

export const EVALUATION_MS = 90 * DAY;

/** How long after expiry the parties can agree a successor. */
const SUCCESSION_MS = 90 * DAY;

/** What the licensee has left, at least, after a review: the wait for it must not use up their time. */
const TIME_TO_RESPOND_MS = 7 * DAY;

interface ReviewStep {
  isSubmitted(deal: Deal): boolean;
  missing: string;
  approved: { status: Status; phase: Phase };
}

export const reviewSteps: Partial<Record<Phase, ReviewStep>> = {
  Prototype: {
    isSubmitted: (deal) => linksUnderReview(deal).length > 0 && standingAssets(deal).length > 0,
    missing: 'The creator has not yet added an asset and submitted a prototype link.',
    approved: { status: 'Tentative', phase: 'Contract' },
  },
  Contract: {
    isSubmitted: (deal) => deal.contracts.length > 0 && !awaitingLicensee(deal),
    missing: 'No contract has been filed yet.',
    approved: { status: 'Tentative', phase: 'Development' },
  },
  Development: {
    isSubmitted: (deal) => linksUnderReview(deal).length > 0,
    missing: 'The creator has not yet submitted a build link.',
    approved: { status: 'Active', phase: 'Production' },
  },
};

export type Standing = Pick<LicenseRow, 'status' | 'review_state' | 'term_starts_at' | 'expires_at' | 'renews_until'>;

/** An earned renewal counts from the end of the term, not from when a job records it. */
export function expiryAt(license: Pick<LicenseRow, 'expires_at' | 'renews_until'>, now: number): number {
  return license.expires_at > now ? license.expires_at : (license.renews_until ?? license.expires_at);
}

export function isRenewalDue(license: Pick<LicenseRow, 'expires_at' | 'renews_until'>, now: number): boolean {
  return license.renews_until !== null && license.expires_at <= now;
}

/** Expiry counts from its moment, not from when a job records it. Before the term, it waits for a pending review. */
export function statusAt(license: Standing, now: number): Status {
  const { status } = license;
  if (status !== 'Tentative' && status !== 'Active') return status;
  const waitsForLicensor = license.term_starts_at === null && license.review_state === 'Submitted';
  return expiryAt(license, now) > now || waitsForLicensor ? status : 'Expired';
}

export function isLive(license: Standing, now: number): boolean {
  return ['Tentative', 'Active'].includes(statusAt(license, now));
}

export function canBeSucceeded(license: LicenseRow, now: number): boolean {
  const isRecent = now < expiryAt(license, now) + SUCCESSION_MS;
  return statusAt(license, now) === 'Expired' && isRecent && license.successor_id === null;
}

/** A proposal stands only while the deal is as it was when the difference was drawn up. */
export function openAmendment(deal: Deal, now: number): AmendmentRow | undefined {
  const { license, proposal } = deal;
  if (!proposal || !(proposal.kind === 'Successor' ? canBeSucceeded : isLive)(license, now)) return undefined;
  return isDeepStrictEqual(fromJson(proposal.deal_before), summaryOf(deal)) ? proposal : undefined;
}

/** A link type has the name of the phase that reviews it. */
export function linksUnderReview({ links, license }: Deal): ProjectLinkRow[] {
  return links.filter((link) => link.type === license.phase);
}

/** Brings the review state in line with what is on file. Only a new submission for this phase ends a denial. */
export function afterSubmission(deal: Deal, submittedFor: Phase | undefined, now: number): LicenseRow {
  const { license } = deal;
  if (license.review_state === 'Denied' && submittedFor !== license.phase) return license;
  return reviewSteps[license.phase]?.isSubmitted(deal)
    ? { ...license, review_state: 'Submitted', submitted_at: license.submitted_at ?? now }
    : { ...license, review_state: 'Open', submitted_at: null };
}

/** For when the licensor hands the next move to the licensee. */
export function withTimeToRespond(license: LicenseRow, now: number): LicenseRow {
  if (license.term_starts_at !== null) return license;
  return { ...license, expires_at: Math.max(license.expires_at, now + TIME_TO_RESPOND_MS) };
}

export function afterReview(deal: Deal, outcome: Schema<'ReviewOutcome'>, now: number): LicenseRow {
  const { phase } = deal.license;
  const reviewed: LicenseRow = { ...withTimeToRespond(deal.license, now), submitted_at: null };
  if (outcome === 'Denied') return { ...reviewed, review_state: 'Denied' };

  const term = phase === 'Contract' ? startTerm(deal, now) : {};
  const license: LicenseRow = { ...reviewed, ...reviewSteps[phase]?.approved, ...term, review_state: 'Open' };
  // What was submitted ahead of its phase comes up for review now.
  return afterSubmission({ ...deal, license }, undefined, now);
}

function startTerm(deal: Deal, now: number): Partial<LicenseRow> {
  return {
    base_share_bp: highestShare(standingAssets(deal)),
    contract_id: deal.contracts[0]?.id ?? null,
    term_starts_at: now,
    expires_at: addMonths(now, scheduleOf(deal).termOfContractInMonths),
  };
}

export function afterEnd(
  license: LicenseRow,
  status: 'Revoked' | 'Cancelled' | 'Expired',
  at: number,
  reason: string | null,
): LicenseRow {
  return {
    ...license,
    status,
    live_key: null,
    renews_until: null,
    review_state: 'Open',
    submitted_at: null,
    ended_at: at,
    end_reason: reason,
  };
}
