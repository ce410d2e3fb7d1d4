import { authorize } from '../../access/rules';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { findTerms } from '../terms/terms-of-service';
import type { Deal } from './deal';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { saveLicense } from './save';
import { assertPossible } from './steps';

export const acceptLicenseTerms: Handler<'acceptLicenseTerms'> = (request) =>
  transact(request, async (change) => {
    const deal = await lockDeal(change, change.path.id);
    return presentLicense(change, await acceptTerms(change, deal, change.path.termsId, change.query.revision));
  });

export async function acceptTerms(
  change: Change<Context>,
  deal: Deal,
  termsId: string,
  readRevision?: number,
): Promise<Deal> {
  const { db, actor, now } = change;
  authorize(actor, 'license.request', deal.license);
  const terms = await findTerms(change, termsId);
  assertPossible('acceptTerms', deal, now);
  if (terms.owner_id !== null && terms.owner_id !== deal.license.licensor_id) {
    throw new Problem('wrong-state', `"${terms.name}" are not the terms of this license's licensor.`);
  }
  if ((readRevision ?? terms.revision) !== terms.revision) {
    throw new Problem('stale-revision', 'These terms have just been revised. Read them again before you accept.');
  }

  const acceptance = { license_id: deal.license.id, terms_id: terms.id, revision: terms.revision };
  if (await db('terms_acceptances').where(acceptance).first()) {
    throw new Problem('already-exists', 'These terms are already accepted for this license.');
  }
  await db('terms_acceptances').insert({ ...acceptance, accepted_by: actor.userId, accepted_at: now });

  const accepted = { ...deal.license, terms_accepted_at: deal.license.terms_accepted_at ?? now };
  return saveLicense(change, accepted, { type: 'license.terms_accepted' });
}
