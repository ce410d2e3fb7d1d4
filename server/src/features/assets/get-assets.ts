import { groupBy, unique } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { holdersOf, tidyExternalId } from './identity';
import { findAsset } from './load';
import { presentAsset, presentAssets } from './present';

const HOLDERS_PER_HASH = 5;

export const getAsset: Handler<'getAsset'> = async (request) =>
  presentAsset(request, await findAsset(request, request.path.id));

export const lookupAssets: Handler<'lookupAssets'> = async (request) => {
  const { db, actor, body } = request;
  const { ids = [], externalIds = [], sha256 = [] } = body;
  const own = { owner_id: actor.accountId };
  const named = await db('assets').where(own).whereIn('external_id', externalIds.map(tidyExternalId)).pluck('id');
  const holders = [...groupBy(await holdersOf(request, sha256), (holder) => holder.sha256).values()].flatMap((ofHash) =>
    unique(ofHash.map((holder) => holder.id)).slice(0, HOLDERS_PER_HASH),
  );
  // By the primary key alone. With the owner in the query, the database may read the whole catalogue instead.
  const found = await db('assets')
    .whereIn('id', unique([...ids, ...named, ...holders]))
    .orderBy(['created_at', 'id']);
  const owned = found.filter((asset) => asset.owner_id === actor.accountId);
  return wholeList(await presentAssets(request, owned));
};
