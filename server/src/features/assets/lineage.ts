import { assetsVisibleTo } from '../../access/visibility';
import type { Handler } from '../../platform/handler';
import { findAsset } from './load';
import { loadAncestors, visibleParentsOf } from './parents';
import { presentAssets } from './present';

const CHILDREN_SHOWN = 24;

export const getAssetLineage: Handler<'getAssetLineage'> = async (request) => {
  const { db, actor, path, clock } = request;
  const asset = await findAsset(request, path.id);
  const line = await loadAncestors(request, asset);
  const visible = await visibleParentsOf(request, [asset, ...line]);
  const firstHidden = line.findIndex((ancestor) => !visible.includes(ancestor.id));
  const children = await db('assets')
    .where({ parent_id: asset.id })
    .where(assetsVisibleTo(actor.accountId, clock.now()))
    .orderBy('created_at', 'desc')
    .limit(CHILDREN_SHOWN + 1);

  return {
    ancestors: await presentAssets(request, firstHidden < 0 ? line : line.slice(0, firstHidden)),
    children: await presentAssets(request, children.slice(0, CHILDREN_SHOWN)),
    moreChildren: children.length > CHILDREN_SHOWN,
  };
};
