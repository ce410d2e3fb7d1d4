import { assetsVisibleTo, liveLicenses } from '../../access/visibility';
import { byId, unique } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { presentAssets } from '../assets/present';
import { holdings } from '../licenses/holdings';
import { whereFiltered } from './asset-search';
import { readSearch } from './read-search';
import { assetKey, between, type Position } from './sources';

export const listLicensedAssetIds: Handler<'listLicensedAssetIds'> = async ({ db, actor, clock, query }) => {
  const search = await readSearch(db, query);
  const licensed = holdings(db)
    .where({ 'licenses.licensee_id': actor.accountId, 'license_assets.status': 'Approved' })
    .where(liveLicenses(clock.now()))
    .select('license_assets.asset_id');
  const assets = db('assets')
    .leftJoin('asset_index', 'asset_index.asset_id', 'assets.id')
    .whereIn('assets.id', licensed)
    .whereNull('assets.suspended_at');
  whereFiltered(assets, search);
  const matches = await between(assets, assetKey(search.sort)).select<Position[]>();
  return { results: matches.map(({ id }) => id), hits: matches.length };
};

export const listAssetsByIds: Handler<'listAssetsByIds'> = async (request) => {
  const { db, actor, clock, query } = request;
  const ids = unique(query.ids);
  const assets = byId(await db('assets').whereIn('id', ids).where(assetsVisibleTo(actor.accountId, clock.now())));
  const asked = ids.flatMap((id) => assets.get(id) ?? []);
  return wholeList(await presentAssets(request, asked));
};
