// What each step needs from a license's state. Handlers refuse by this table, and `allowedActions` is read from it.
import type { LicenseAssetRow } from '../../platform/database/tables/licenses';
import { type ErrorCode, Problem } from '../../platform/problems';
import { approvedAssets, awaitingLicensee, type Deal } from './deal';
import { canBeSucceeded, isLive, openAmendment, reviewSteps, statusAt } from './lifecycle';
import { scheduleAState } from './schedule-digest';

export interface Obstacle {
  code: ErrorCode;
  message: string;
}

type Need = (deal: Deal, now: number) => Obstacle | undefined;

const need =
  (isMet: (deal: Deal, now: number) => boolean, code: ErrorCode, message: string): Need =>
  (deal, now) =>
    isMet(deal, now) ? undefined : { code, message };

const live: Need = ({ license }, now) =>
  isLive(license, now)
    ? undefined
    : { code: 'wrong-state', message: `This license is ${statusAt(license, now)}, which is final.` };

const beforeTerm = need(
  ({ license }) => license.term_starts_at === null,
  'wrong-state',
  'The contract is approved, which fixed it, the schedule and the assets. Propose an amendment to change them.',
);

const duringTerm = need(
  ({ license }) => license.term_starts_at !== null,
  'wrong-state',
  'Until the contract is approved, the schedule and the assets can be changed without an amendment.',
);

const recentlyExpired = need(
  ({ license }, now) => canBeSucceeded(license, now),
  'wrong-state',
  'A license can have one successor, agreed within 90 days after it expired.',
);

const noOpenAmendment = need(
  (deal, now) => !openAmendment(deal, now),
  'already-exists',
  'Another proposal is waiting for its answer.',
);

const somethingToAccept = need(
  (deal) => awaitingLicensee(deal) !== undefined,
  'wrong-state',
  'The licensor has changed nothing that waits to be accepted.',
);

const licenseeAgrees = need(
  (deal) => deal.license.phase !== 'Contract' || !awaitingLicensee(deal),
  'schedule-not-accepted',
  'The creator has not yet accepted what the licensor changed or filed.',
);

const termsAccepted = need(
  ({ license }) => license.terms_accepted_at !== null,
  'terms-not-accepted',
  'Accept the terms of use first.',
);

const somethingToReview: Need = (deal) => {
  const step = reviewSteps[deal.license.phase];
  if (!step) return { code: 'wrong-state', message: 'This license has passed all its reviews.' };
  return step.isSubmitted(deal) ? undefined : { code: 'submission-missing', message: step.missing };
};

const anApprovedAsset = need(
  (deal) => approvedAssets(deal).length > 0,
  'submission-missing',
  'The license holds no Approved asset.',
);

const contractIsCurrent = need(
  (deal) => deal.license.phase !== 'Contract' || scheduleAState(deal, deal.contracts[0]) !== 'Outdated',
  'submission-missing',
  'The Schedule A on file no longer matches the schedule and the assets. Either party can file a new one.',
);

const notDeniedYet = need(
  ({ license }) => license.review_state !== 'Denied',
  'wrong-state',
  'This submission is already denied, and nothing new has been submitted.',
);

const needs = {
  acceptTerms: [live],
  addAsset: [live, termsAccepted],
  removeAsset: [live],
  removeApprovedAsset: [live, beforeTerm],
  reviewAsset: [live],
  revokeAsset: [live],
  describe: [live],
  submitMilestone: [live],
  uploadContract: [live, beforeTerm],
  removeContract: [live, beforeTerm],
  changeSchedule: [live, beforeTerm],
  acceptSchedule: [live, somethingToAccept],
  approve: [live, licenseeAgrees, somethingToReview, anApprovedAsset, contractIsCurrent],
  deny: [live, licenseeAgrees, somethingToReview, notDeniedYet],
  extend: [live, beforeTerm],
  proposeAmendment: [live, duringTerm, noOpenAmendment],
  proposeSuccessor: [recentlyExpired, noOpenAmendment],
  declareLocation: [live],
  answerLocation: [live],
  comment: [live],
  revoke: [live],
  cancel: [live],
} satisfies Record<string, Need[]>;

export type Step = keyof typeof needs;

export function obstacleTo(step: Step, deal: Deal, now: number): Obstacle | undefined {
  const checks: Need[] = needs[step];
  return checks.map((check) => check(deal, now)).find(Boolean);
}

/** What was never granted can be taken off without the other party. */
export function removalOf(asset: LicenseAssetRow): Step {
  return asset.status === 'Approved' ? 'removeApprovedAsset' : 'removeAsset';
}

/** A decision counts only for what its maker saw. */
export function assertSeen({ license }: Deal, revision: number | undefined): void {
  if (revision === undefined || revision === license.revision) return;
  throw new Problem(
    'stale-revision',
    'This license has changed since you opened it. Look at it again before you decide.',
  );
}

export function assertPossible(step: Step, deal: Deal, now: number): void {
  const obstacle = obstacleTo(step, deal, now);
  if (obstacle) throw new Problem(obstacle.code, obstacle.message);
}
