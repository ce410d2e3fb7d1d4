import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { toJson } from '../../platform/database/json';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { assertAvailable } from './availability';
import { approvedAssets, type Deal } from './deal';
import { afterReview, isLive, linksUnderReview } from './lifecycle';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { presentLink } from './present-parts';
import { nextRevision, saveLicense } from './save';
import { scheduleOf } from './schedule';
import { assertPossible, assertSeen } from './steps';

export const reviewLicense: Handler<'reviewLicense'> = (request) =>
  transact(request, async (change) => {
    const deal = await lockDeal(change, change.path.id);
    return presentLicense(change, await reviewPhase(change, deal, change.body));
  });

export async function reviewPhase(
  change: Change<Context>,
  deal: Deal,
  body: Schema<'LicenseReviewInput'>,
): Promise<Deal> {
  const { db, actor, now } = change;
  const { license } = deal;
  authorize(actor, 'license.decide', license);
  if (isLive(license, now)) assertCurrent(deal, body);
  assertPossible(body.outcome === 'Approved' ? 'approve' : 'deny', deal, now);

  const next = afterReview(deal, body.outcome, now);
  if (next.term_starts_at !== license.term_starts_at) await assertAvailable(change, next, approvedAssets(deal));

  const review = { phase: license.phase, outcome: body.outcome, comment: body.comment?.trim() ?? '' };
  const reviewId = newId();
  await db('license_reviews').insert({
    ...review,
    id: reviewId,
    license_id: license.id,
    added_in: nextRevision(license),
    links: toJson(linksUnderReview(deal).map(presentLink)),
    contract_id: license.phase === 'Contract' ? deal.contracts[0]?.id : null,
    terms: license.phase === 'Contract' ? toJson(scheduleOf(deal)) : null,
    reviewed_by: actor.userId,
    created_at: now,
  });
  const event = { type: 'license.reviewed', ...review, reviewId, comment: review.comment || undefined } as const;
  return saveLicense(change, next, event);
}

function assertCurrent(deal: Deal, { phase, revision }: Schema<'LicenseReviewInput'>): void {
  if (phase !== deal.license.phase)
    throw new Problem('wrong-state', `This license is in the ${deal.license.phase} phase, not ${phase}.`);
  assertSeen(deal, revision);
}
