import { byId } from '../../platform/collections';
import { toJson } from '../../platform/database/json';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { FlaggedLikeness } from '../../platform/database/tables/flagged-uploads';
import { recordEvent } from '../../platform/events/log';
import { newId } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { lockAssets } from '../assets/load';
import { loadAncestors } from '../assets/parents';

/** `searched` was found to be like `other`. The later of them is the upload, whichever was published first. */
export function raiseFlag(
  services: Services,
  searched: MediaRow,
  other: MediaRow,
  found: FlaggedLikeness,
): Promise<void> {
  const isLater = (searched.created_at - other.created_at || (searched.id > other.id ? 1 : -1)) > 0;
  const [copy, source, likeness] = isLater ? [searched, other, found] : [other, searched, reversed(found)];

  return transact(services, async (change) => {
    const { db, now } = change;
    const assets = byId(await lockAssets(change, [copy.asset_id, source.asset_id]));
    const [upload, original] = [assets.get(copy.asset_id), assets.get(source.asset_id)];
    // A closed account's files may have been erased during the search.
    const files = await db('asset_media').whereIn('id', [copy.id, source.id]).pluck('id');
    if (!upload || !original || files.length < 2) return;

    // One flag speaks for a pair of assets. Once it is dismissed, only a file from after it raises another.
    const pair = { asset_id: upload.id, original_asset_id: original.id };
    const earlier = await db('flagged_uploads').where(pair);
    if (earlier.some((flag) => flag.dismissed_at === null || flag.created_at >= copy.created_at)) return;

    const id = newId();
    const media = { media_id: copy.id, original_media_id: source.id };
    await db('flagged_uploads').insert({ id, ...pair, ...media, likeness: toJson(likeness), created_at: now });
    await recordEvent(change, {
      type: 'deployment.upload_flagged',
      subjectId: id,
      audience: await db('users').where({ role: 'operator' }).pluck('id'),
      data: { title: upload.title, isDeclaredDerivative: await derivesFrom(change, upload, original.id) },
    });
  });
}

export async function derivesFrom(services: Services, asset: AssetRow, originalId: string): Promise<boolean> {
  return (await loadAncestors(services, asset)).some(({ id }) => id === originalId);
}

function reversed({ regions, originalStartMs, copyStartMs, ...same }: FlaggedLikeness): FlaggedLikeness {
  return {
    ...same,
    regions: regions && { inOriginal: regions.inCopy, inCopy: regions.inOriginal },
    originalStartMs: copyStartMs,
    copyStartMs: originalStartMs,
  };
}
