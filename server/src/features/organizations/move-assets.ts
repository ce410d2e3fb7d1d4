import { authorize } from '../../access/rules';
import { assetsVisibleTo, liveLicenses } from '../../access/visibility';
import { unique } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { notFound, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { claimExternalId } from '../assets/identity';
import { lockAssets } from '../assets/load';
import { presentAssets } from '../assets/present';
import { saveAsset } from '../assets/save';
import { assertMayBePublic } from '../derivatives/consent';
import { adoptFiles } from '../files/limits';
import { carryTerms } from '../terms/carry-terms';
import { asOrganization, lockOrganization } from './load';

export const moveAssets: Handler<'moveAssets'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const own = await lockOrganization(change, path.id);
    authorize(actor, 'organization.addAssets', own);

    const ids = unique(body.assetIds);
    // Adding an asset to a license takes this lock too, so none can come under one while it moves.
    await lockAssets(change, ids);
    const assets = await db('assets').whereIn('id', ids).where(assetsVisibleTo(actor.userId, now)).orderBy('title_key');
    if (assets.length < ids.length) throw notFound('asset');
    for (const asset of assets) authorize(actor, 'asset.move', asset);
    await assertUnlicensed(change, assets);

    const moved: AssetRow[] = [];
    for (const asset of assets) {
      await claimExternalId(change, { ...asset, owner_id: path.id });
      const terms = await carryTerms(change, asset, path.id);
      // A property is the personal account's, and stays behind.
      moved.push(
        await saveAsset(change, asset, {
          ...terms,
          owner_id: path.id,
          property_id: null,
          revision: asset.revision + 1,
        }),
      );
      const data = { title: asset.title, from: asset.owner_id, to: path.id };
      await recordEvent(change, { type: 'asset.moved', subjectId: asset.id, audience: [data.from, data.to], data });
    }
    await assertMayBePublic(change, [...moved, ...(await db('assets').whereIn('parent_id', ids))]);
    const fileIds = await db('asset_media').whereIn('asset_id', ids).pluck('file_id');
    await adoptFiles(asOrganization(change, own), fileIds);
    return wholeList(await presentAssets(asOrganization(change, own), moved));
  });

async function assertUnlicensed({ db, now }: Change<Context>, assets: AssetRow[]): Promise<void> {
  const licensed = await db('license_assets')
    .whereIn(
      'asset_id',
      assets.map(({ id }) => id),
    )
    .whereIn('status', ['Approved', 'Pending'])
    .whereNull('removed_at')
    .whereExists(db('licenses').whereRaw('licenses.id = license_assets.license_id').where(liveLicenses(now)))
    .pluck('asset_id');
  const titles = assets.filter(({ id }) => licensed.includes(id)).map(({ title }) => `"${title}"`);
  if (titles.length === 0) return;
  const subject = `${new Intl.ListFormat('en').format(titles)} ${titles.length === 1 ? 'is' : 'are'}`;
  throw new Problem('wrong-state', `${subject} under a live license, so nothing was moved.`);
}
