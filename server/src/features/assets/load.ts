import { assetsVisibleTo } from '../../access/visibility';
import { assetsById } from '../../platform/database/by-id';
import { prepareLookups } from '../../platform/database/lookup';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { isListed } from './listing';

export async function findAsset({ db, actor, clock }: Context, id: string): Promise<AssetRow> {
  const [asset] = await assetsById(db, [id]);
  // The row itself settles the two commonest cases, without the subqueries of the others.
  if (asset && (isListed(asset) || asset.owner_id === actor.accountId)) return asset;
  return found(await db('assets').where({ id }).where(assetsVisibleTo(actor.accountId, clock.now())).first(), 'asset');
}

export async function lockAsset(change: Change<Context>, id: string): Promise<AssetRow> {
  await lockAssets(change, [id]);
  return findAsset(change, id);
}

/** In id order, as every lock is taken, so that two transactions cannot wait for each other. */
export function lockAssets({ db }: Change<unknown>, ids: string[]): Promise<AssetRow[]> {
  return db('assets').whereIn('id', ids).orderBy('id').forUpdate();
}

/** The files of the current version, and those that wait to join the next. */
export const loadMedia = prepareLookups<MediaRow>('asset_id', (db, assetIds) =>
  db('asset_media').whereIn('asset_id', assetIds).whereNull('removed_in').orderBy('position'),
);

export function inCurrentVersion(media: MediaRow): boolean {
  return media.added_in !== null;
}

/** A rejected file stays in its owner's view, with its reason, until the media are next changed. */
export function shownToOwner(media: MediaRow): boolean {
  return inNextVersion(media) || media.status === 'Rejected';
}

export function inNextVersion(media: MediaRow): boolean {
  return media.removal_asked_at === null;
}
