import { standingOffers, withParty } from '../../access/visibility';
import type { OfferRow } from '../../platform/database/tables/grants';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { found } from '../../platform/problems';
import { presentOffer, presentOffers } from './present';

export async function findOffer({ db, actor }: Context, id: string): Promise<OfferRow> {
  return found(await db('offers').where({ id }).where(withParty(actor.accountId)).first(), 'offer');
}

export const getOffer: Handler<'getOffer'> = async (request) =>
  presentOffer(request, await findOffer(request, request.path.id));

export const listOffers: Handler<'listOffers'> = async (request) => {
  const { db, actor, query, clock } = request;
  const { role, status, assetId } = query;
  const offers = db('offers').where(withParty(actor.accountId, role));
  if (assetId) offers.whereIn('id', db('offer_assets').where({ asset_id: assetId }).select('offer_id'));
  if (status) {
    const standing = standingOffers(clock.now());
    offers.where((any) => {
      any.whereIn(
        'status',
        status.filter((name) => name !== 'Open'),
      );
      if (status.includes('Open')) any.orWhere((open) => void open.where('status', 'Open').where(standing));
      if (status.includes('Expired')) any.orWhere((past) => void past.where('status', 'Open').whereNot(standing));
    });
  }
  const page = await readPage<OfferRow>(
    db,
    offers,
    { table: 'offers', column: 'created_at', direction: 'desc' },
    query,
  );
  return { ...page, results: await presentOffers(request, page.results) };
};
