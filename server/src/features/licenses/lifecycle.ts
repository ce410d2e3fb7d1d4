// A license's states and the steps between them. Pure: no database, no clock, no actor.
import type { Schema } from '../../platform/api';
import { addMonths, DAY } from '../../platform/clock';
import { toJson } from '../../platform/database/json';
import type { LicenseRow, ProjectLinkRow } from '../../platform/database/tables/licenses';
import { type Deal, scheduleOf, standingAssets } from './deal';

type Phase = Schema<'Phase'>;
type Status = Schema<'LicenseStatus'>;

export const PHASES: readonly Phase[] = ['Prototype', 'Contract', 'Development', 'Production'];

export const EVALUATION_MS = 90 * DAY;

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
    isSubmitted: (deal) => deal.contracts.length > 0,
    missing: 'The creator has not yet filed a contract.',
    approved: { status: 'Tentative', phase: 'Development' },
  },
  Development: {
    isSubmitted: (deal) => linksUnderReview(deal).length > 0,
    missing: 'The creator has not yet submitted a build link.',
    approved: { status: 'Active', phase: 'Production' },
  },
};

export type Standing = Pick<LicenseRow, 'status' | 'review_state' | 'term_starts_at' | 'expires_at'>;

/** Expiry counts from its moment, not from when a job records it. Before the term, it waits for a pending review. */
export function statusAt(license: Standing, now: number): Status {
  const { status } = license;
  if (status !== 'Tentative' && status !== 'Active') return status;
  const waitsForLicensor = license.term_starts_at === null && license.review_state === 'Submitted';
  return license.expires_at > now || waitsForLicensor ? status : 'Expired';
}

export function isLive(license: Standing, now: number): boolean {
  return ['Tentative', 'Active'].includes(statusAt(license, now));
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

export function afterReview(deal: Deal, outcome: Schema<'Outcome'>, now: number): LicenseRow {
  const { phase, term_starts_at, expires_at } = deal.license;
  const reviewed: LicenseRow = {
    ...deal.license,
    submitted_at: null,
    expires_at: term_starts_at === null ? Math.max(expires_at, now + TIME_TO_RESPOND_MS) : expires_at,
  };
  if (outcome === 'Denied') return { ...reviewed, review_state: 'Denied' };

  const term = phase === 'Contract' ? startTerm(deal, now) : {};
  const license: LicenseRow = { ...reviewed, ...reviewSteps[phase]?.approved, ...term, review_state: 'Open' };
  // What was submitted ahead of its phase comes up for review now.
  return afterSubmission({ ...deal, license }, undefined, now);
}

function startTerm(deal: Deal, now: number): Partial<LicenseRow> {
  const schedule = scheduleOf(deal);
  return {
    schedule: toJson(schedule),
    contract_id: deal.contracts[0]?.id ?? null,
    term_starts_at: now,
    expires_at: addMonths(now, schedule.termOfContractInMonths),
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
    review_state: 'Open',
    submitted_at: null,
    ended_at: at,
    end_reason: reason,
  };
}
