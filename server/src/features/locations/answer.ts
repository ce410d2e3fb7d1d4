import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Context, Handler, Request } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { partyOf } from '../licenses/deal';
import { lockDeal } from '../licenses/load';
import { noteOnLicense, readComment } from '../licenses/save';
import { assertPossible } from '../licenses/steps';
import { answersTo, presentLocation } from './present';

type Decision = Context & Pick<Request<'acceptLocation'>, 'path' | 'body'>;

const ANSWERS = {
  accept: { action: 'license.decide', status: 'Accepted', type: 'license.location_accepted' },
  decline: { action: 'license.decide', status: 'Declined', type: 'license.location_declined' },
  withdraw: { action: 'license.negotiate', status: 'Withdrawn', type: 'license.location_withdrawn' },
} as const;

const REFUSALS: Record<Schema<'LocationStatus'>, string> = {
  Proposed: 'This location is only Proposed. Accept or decline it.',
  Accepted: 'This location is already Accepted. Either party can withdraw it.',
  Declined: 'This location is Declined. The licensee can declare it again.',
  Withdrawn: 'This location is Withdrawn. The licensee can declare it again.',
};

export const acceptLocation: Handler<'acceptLocation'> = (request) => answer(request, 'accept');

export const declineLocation: Handler<'declineLocation'> = (request) => answer(request, 'decline');

export const withdrawLocation: Handler<'withdrawLocation'> = (request) => answer(request, 'withdraw');

function answer(request: Decision, verb: Schema<'LocationAction'>): Promise<Schema<'LicenseLocation'>> {
  return transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const { action, status, type } = ANSWERS[verb];
    const deal = await lockDeal(change, path.id);
    const key = { id: path.locationId, license_id: path.id };
    const location = found(await db('license_locations').where(key).first(), 'location');
    authorize(actor, action, deal.license);
    assertPossible('answerLocation', deal, now);
    if (!answersTo(actor, deal.license, location).includes(verb)) {
      throw new Problem('wrong-state', REFUSALS[location.status]);
    }

    const comment = readComment(body.comment);
    const when =
      verb === 'accept' ? { accepted_at: now } : { ended_at: now, ended_by: partyOf(deal.license, actor.accountId) };
    const answered = { ...when, status, comment: comment ?? null };
    await db('license_locations').where(key).update(answered);
    await noteOnLicense(change, deal, { type, url: location.url, comment });
    return presentLocation(change, deal.license, { ...location, ...answered });
  });
}
