import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { assertAvailable } from './availability';
import { approvedAssets } from './deal';
import { afterReview, isLive, linksUnderReview } from './lifecycle';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { presentLink } from './present-parts';
import { nextRevision, saveLicense } from './save';
import { assertPossible } from './steps';

export const reviewLicense: Handler<'reviewLicense'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    const { license } = deal;
    authorize(actor, 'license.decide', license);
    if (isLive(license, now)) assertCurrent(license, body);
    assertPossible(body.outcome === 'Approved' ? 'approve' : 'deny', deal, now);

    const next = afterReview(deal, body.outcome, now);
    if (next.term_starts_at !== license.term_starts_at) await assertAvailable(change, deal, approvedAssets(deal));

    const review = { phase: license.phase, outcome: body.outcome, comment: body.comment?.trim() ?? '' };
    await db('license_reviews').insert({
      ...review,
      id: newId(),
      license_id: license.id,
      added_in: nextRevision(license),
      links: toJson(linksUnderReview(deal).map(presentLink)),
      contract_id: license.phase === 'Contract' ? deal.contracts[0]?.id : null,
      reviewed_by: actor.userId,
      created_at: now,
    });
    const event = { type: 'license.reviewed', ...review, comment: review.comment || undefined } as const;
    return presentLicense(change, await saveLicense(change, next, event));
  });

/** A review counts only for what the reviewer saw. */
function assertCurrent(license: LicenseRow, { phase, revision }: Schema<'ReviewInput'>): void {
  if (phase !== license.phase)
    throw new Problem('wrong-state', `This license is in the ${license.phase} phase, not ${phase}.`);
  if (revision !== undefined && revision !== license.revision) {
    throw new Problem(
      'stale-revision',
      'This license has changed since you opened it. Look at it again before you decide.',
    );
  }
}
