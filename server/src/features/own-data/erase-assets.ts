import { inBatches } from '../../platform/collections';
import { fromJson, toJson } from '../../platform/database/json';
import { sortKey } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import { eraseAfterCommit } from '../files/erase-files';
import { derivativeKeys } from '../files/derivatives';
import { contentKey } from '../files/receive-file';
import { unindexAssets } from '../marketplace/search-index';
import { dropFingerprints } from '../match/stored-fingerprints';

const ERASED_TITLE = 'Erased asset';
const BATCH = 500;

/** An asset's row stays, emptied: its id is on the ledger, and must not pass to someone else's asset. */
export async function eraseAssets(change: Change, ownerId: string): Promise<void> {
  const { db, now } = change;
  const owned = db('assets').where({ owner_id: ownerId });
  await owned
    .clone()
    .update({ visibility: 'Private', preview_media_id: null, property_id: null, external_id: null, updated_at: now });
  await db('properties').where({ owner_id: ownerId }).delete();
  await owned
    .clone()
    .whereNotIn('id', db('license_assets').select('asset_id'))
    .update({ title: ERASED_TITLE, title_key: sortKey(ERASED_TITLE), description: '', labels: toJson([]) });

  const ids = owned.clone().select('id');
  await unindexAssets(db, ids);
  for (const side of ['asset_id', 'original_asset_id']) await db('flagged_uploads').whereIn(side, ids).delete();
  await dropFingerprints(change, db('asset_media').whereIn('asset_id', ids).select('id'));
  await db('asset_media').whereIn('asset_id', ids).update({ fingerprint_format: null });

  const frozen = (await db('license_assets').whereIn('asset_id', ids).pluck('frozen')).map((text) => fromJson(text));
  const licensed = new Set(
    frozen.flatMap(({ media, previewMediaId }) => [previewMediaId, ...media.map(({ id }) => id)]),
  );
  const unlicensed = (await db('asset_media').whereIn('asset_id', ids).pluck('id')).filter((id) => !licensed.has(id));
  for (const batch of inBatches(unlicensed, BATCH)) await db('asset_media').whereIn('id', batch).delete();
  await eraseAfterCommit(change, unlicensed.flatMap(derivativeKeys));
}

/** What is still in use is a licensed file or a contract. */
export async function eraseUnusedFiles(change: Change, accountId: string): Promise<void> {
  const { db } = change;
  // The next sweep deletes them with their parts.
  await db('uploads').where({ account_id: accountId }).update({ expires_at: 0 });
  const unused = await db('files')
    .where({ account_id: accountId })
    .whereNotExists(db('asset_media').whereRaw('asset_media.file_id = files.id'))
    .whereNotExists(db('license_contracts').whereRaw('license_contracts.file_id = files.id'))
    .pluck('id');
  for (const batch of inBatches(unused, BATCH)) await db('files').whereIn('id', batch).delete();
  await eraseAfterCommit(change, unused.map(contentKey));
}
