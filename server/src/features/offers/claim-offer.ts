import { authorize, may } from '../../access/rules';
import { optionalIso } from '../../platform/clock';
import type { OfferRow } from '../../platform/database/tables/grants';
import type { Context, Handler } from '../../platform/handler';
import { sha256 } from '../../platform/ids';
import { transact } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { spentLink } from '../mail/mailed-links';
import { presentOffer } from './present';
import { announceOffer, countAssets, isStanding } from './standing';

export const lookupOffer: Handler<'lookupOffer'> = async (request) => {
  const { db, actor, body } = request;
  const linked = await db('offers')
    .where({ token_hash: sha256(body.token) })
    .first();
  const offer = usable(request, linked);
  const isOwn = isParty(request, offer);
  return {
    owner: (await loadAccounts(db, [offer.licensor_id]))(offer.licensor_id),
    message: offer.message,
    location: offer.location ?? undefined,
    assetCount: await countAssets(db, offer),
    expiresAt: optionalIso(offer.expires_at),
    offerId: isOwn ? offer.id : undefined,
    allowedActions: !isOwn && may(actor, 'offer.claim', offer) ? ['claim'] : [],
  };
};

export const claimOffer: Handler<'claimOffer'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body } = change;
    // Of two accounts that claim at once, the second waits here and then finds the link used.
    const linked = await db('offers')
      .where({ token_hash: sha256(body.token) })
      .forUpdate()
      .first();
    const offer = usable(change, linked);
    if (offer.licensee_id === actor.accountId) return presentOffer(change, offer);
    authorize(actor, 'offer.claim', offer);

    const claimed = { ...offer, licensee_id: actor.accountId };
    await db('offers').where({ id: offer.id }).update({ licensee_id: actor.accountId });
    await announceOffer(change, 'offer.claimed', claimed);
    return presentOffer(change, claimed);
  });

function isParty({ actor }: Context, offer: OfferRow): boolean {
  return [offer.licensor_id, offer.licensee_id].includes(actor.accountId);
}

/** A link keeps leading its two parties to their offer. To all others, a used one looks like one that never was. */
function usable(context: Context, offer: OfferRow | undefined): OfferRow {
  const isUnclaimed = offer?.licensee_id === null && isStanding(offer, context.clock.now());
  if (offer && (isUnclaimed || isParty(context, offer))) return offer;
  throw spentLink();
}
