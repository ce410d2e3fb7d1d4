// How an owner's tools know an asset again: by its external id, or else by its content.
import type { Schema } from '../../platform/api';
import { groupBy, unique } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { lockAccount } from '../accounts/lock-account';
import { findUpload } from '../files/uploads';
import { inNextVersion, loadMedia } from './load';

type Holder = Pick<AssetRow, 'id' | 'external_id' | 'type' | 'title'> & { sha256: string };

/** An id made from a file name comes with its accents apart on macOS, and joined elsewhere. */
export function tidyExternalId(typed: string): string {
  return typed.trim().normalize('NFC');
}

export function readExternalId(typed: string | null): string | null {
  const id = tidyExternalId(typed ?? '');
  if (/\p{Cc}/u.test(id) || [...id].length > 200) {
    throw invalidField('/externalId', 'An external id is one line of up to 200 characters.');
  }
  return id || null;
}

/** Holds the owner's account, so that of two assets that want one id, the second is told who has it. */
export async function claimExternalId(change: Change<unknown>, asset: AssetRow): Promise<void> {
  const { owner_id, external_id } = asset;
  if (external_id === null) return;
  await lockAccount(change, owner_id);
  const holder = await change.db('assets').where({ owner_id, external_id }).first('title', 'archived_at');
  if (!holder) return;
  const named = `${holder.archived_at === null ? '' : 'the archived asset '}"${holder.title}"`;
  throw invalidField('/externalId', `The external id "${external_id}" already belongs to ${named}.`, 'already-exists');
}

/** The caller's assets with one of these source files: those without an external id first, then the oldest. */
export function holdersOf({ db, actor }: Context, hashes: string[]): Promise<Holder[]> {
  return (
    db('asset_media')
      .join('assets', 'assets.id', 'asset_media.asset_id')
      .whereIn('sha256', hashes)
      // As an expression, so that the search starts from the hashes and never from the owner's whole catalogue.
      .whereRaw("coalesce(assets.owner_id, '') = ?", [actor.accountId])
      .where('asset_media.type', 'Source')
      .whereNull('removal_asked_at')
      .orderByRaw('assets.external_id is not null, assets.created_at, assets.id')
      .select<Holder[]>('sha256', 'assets.id', 'external_id', 'assets.type', 'title')
  );
}

export async function assertNoDuplicate(
  change: Change<Context>,
  type: Schema<'AssetType'>,
  newMedia: Schema<'NewMedia'>[],
): Promise<void> {
  const hashes: string[] = [];
  for (const [index, media] of newMedia.entries()) {
    if (media.type !== 'Preview') hashes.push((await findUpload(change, media.path, `/newMedia/${index}/path`)).sha256);
  }
  await lockAccount(change, change.actor.accountId);
  const rivals = (await holdersOf(change, hashes.slice(0, 1))).filter(
    (holder) => holder.external_id === null && holder.type === type,
  );
  if (rivals.length === 0) return;

  const sources = (await loadMedia(change.db, unique(rivals.map(({ id }) => id)))).filter(
    (media) => media.type === 'Source' && inNextVersion(media),
  );
  const sourcesOf = groupBy(sources, (media) => media.asset_id);
  const content = (of: string[]): string => of.toSorted().join();
  const twin = rivals.find(
    ({ id }) => content(sourcesOf.get(id)?.map(({ sha256 }) => sha256) ?? []) === content(hashes),
  );
  if (twin) throw new Problem('already-exists', `"${twin.title}" already has these files.`);
}
