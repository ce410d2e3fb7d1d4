import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { Context, Handler, Request } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { readComment } from '../licenses/save';
import { findOffer } from './get-offers';
import { presentOffer } from './present';
import { announceOffer, isStanding } from './standing';

type Decision = Context & Pick<Request<'declineOffer'>, 'path' | 'body'>;

const ENDINGS = {
  Declined: { action: 'offer.answer', type: 'offer.declined' },
  Withdrawn: { action: 'offer.withdraw', type: 'offer.withdrawn' },
} as const;

export const declineOffer: Handler<'declineOffer'> = (request) => end(request, 'Declined');

export const withdrawOffer: Handler<'withdrawOffer'> = (request) => end(request, 'Withdrawn');

function end(request: Decision, status: keyof typeof ENDINGS): Promise<Schema<'Offer'>> {
  return transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const { action, type } = ENDINGS[status];
    await db('offers').where({ id: path.id }).forUpdate().first('id');
    const offer = await findOffer(change, path.id);
    authorize(actor, action, offer);
    if (!isStanding(offer, now))
      throw new Problem('wrong-state', `This offer ${offer.ended_at ? `is already ${offer.status}` : 'has expired'}.`);
    if (status === 'Declined' && offer.status === 'Accepted')
      throw new Problem('wrong-state', 'This offer is already Accepted. Cancel the license instead.');

    const comment = readComment(body.comment);
    const ending = { status, ended_at: now, end_comment: comment ?? null };
    await db('offers').where({ id: offer.id }).update(ending);
    await announceOffer(change, type, offer, comment);
    return presentOffer(change, { ...offer, ...ending });
  });
}
