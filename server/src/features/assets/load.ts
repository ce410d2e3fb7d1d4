import { assetsVisibleTo } from '../../access/visibility';
import type { Queryable } from '../../platform/database/connection';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import type { Change } from '../../platform/transaction';

export async function findAsset({ db, actor, clock }: Context, id: string): Promise<AssetRow> {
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
export function loadMedia(db: Queryable, assetIds: string[]): Promise<MediaRow[]> {
  return db('asset_media').whereIn('asset_id', assetIds).whereNull('removed_in').orderBy('position');
}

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
