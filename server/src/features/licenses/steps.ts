// What each step needs from a license's state. Handlers refuse by this table, and `allowedActions` is read from it.
import { type ErrorCode, Problem } from '../../platform/problems';
import { approvedAssets, type Deal } from './deal';
import { isLive, reviewSteps, statusAt } from './lifecycle';

export interface Obstacle {
  code: ErrorCode;
  message: string;
}

type Need = (deal: Deal) => Obstacle | undefined;

const need =
  (isMet: (deal: Deal) => boolean, code: ErrorCode, message: string): Need =>
  (deal) =>
    isMet(deal) ? undefined : { code, message };

const beforeTerm = need(
  ({ license }) => license.term_starts_at === null,
  'wrong-state',
  'The contract is approved, which fixed it and the list of assets.',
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

const notDeniedYet = need(
  ({ license }) => license.review_state !== 'Denied',
  'wrong-state',
  'This submission is already denied, and nothing new has been submitted.',
);

const needs = {
  acceptTerms: [],
  addAsset: [beforeTerm, termsAccepted],
  removeAsset: [beforeTerm],
  reviewAsset: [],
  uploadContract: [beforeTerm],
  removeContract: [beforeTerm],
  approve: [somethingToReview, anApprovedAsset],
  deny: [somethingToReview, notDeniedYet],
  revoke: [],
  cancel: [],
} satisfies Record<string, Need[]>;

export type Step = keyof typeof needs;

/** Every step needs a live license: the other statuses are final. */
export function obstacleTo(step: Step, deal: Deal, now: number): Obstacle | undefined {
  if (!isLive(deal.license, now)) {
    return { code: 'wrong-state', message: `This license is ${statusAt(deal.license, now)}, which is final.` };
  }
  const checks: Need[] = needs[step];
  return checks.map((check) => check(deal)).find(Boolean);
}

export function assertPossible(step: Step, deal: Deal, now: number): void {
  const obstacle = obstacleTo(step, deal, now);
  if (obstacle) throw new Problem(obstacle.code, obstacle.message);
}
