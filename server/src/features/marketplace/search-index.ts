import type { Knex } from 'knex';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { insertMany } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { AssetIndexRow, AssetRow } from '../../platform/database/tables/assets';
import { isListed } from '../assets/listing';
import { filterToken, indexTokens } from './tokens';

export function indexEntryOf(asset: AssetRow): AssetIndexRow {
  const tokens = unique([
    ...indexTokens([asset.title, asset.description, ...fromJson(asset.labels)].join('\n')),
    ...fromJson(asset.terms).useCases.map(filterToken.useCase),
    ...(asset.property_id ? [filterToken.property(asset.property_id)] : []),
    filterToken.owner(asset.owner_id),
    filterToken.type(asset.type),
  ]);
  return {
    asset_id: asset.id,
    created_at: asset.created_at,
    type: asset.type,
    audience: isListed(asset) ? 'all' : 'owner',
    tokens: ` ${tokens.sort().join(' ')} `,
  };
}

export function tokensOf(entry: AssetIndexRow): string[] {
  return entry.tokens.slice(1, -1).split(' ');
}

/** For an asset that has just been inserted. */
export function indexNewAsset({ db }: { db: Queryable }, asset: AssetRow): Promise<void> {
  return replaceEntry(db, undefined, indexEntryOf(asset));
}

/** Brings the index in step with a locked asset, writing only the rows that differ. */
export async function indexAsset({ db }: { db: Queryable }, asset: AssetRow): Promise<void> {
  await replaceEntry(db, await db('asset_index').where({ asset_id: asset.id }).first(), indexEntryOf(asset));
}

async function replaceEntry(db: Queryable, old: AssetIndexRow | undefined, entry: AssetIndexRow): Promise<void> {
  const { tokens, ...carried } = entry;
  const { asset_id } = entry;
  // The creation time is part of each row's key.
  const kept = new Set(old?.created_at === entry.created_at ? tokensOf(old) : []);
  const wanted = new Set(tokensOf(entry));

  if (old) {
    const carriesSame = old.type === entry.type && old.audience === entry.audience;
    if (carriesSame && old.created_at === entry.created_at && old.tokens === tokens) return;
    const stays = (token: string): boolean => kept.has(token) && wanted.has(token);
    const dropped = tokensOf(old).filter((token) => !stays(token));
    const rows = db('asset_tokens').where({ created_at: old.created_at, asset_id });
    if (dropped.length > 0) await rows.clone().whereIn('token', dropped).delete();
    if (!carriesSame) await rows.clone().whereIn('token', tokensOf(old).filter(stays)).update(carried);
    await db('asset_index').where({ asset_id }).update(entry);
  } else {
    await db('asset_index').insert(entry);
  }

  const added = [...wanted].filter((token) => !kept.has(token));
  await insertMany(
    db,
    'asset_tokens',
    added.map((token) => ({ token, ...carried })),
  );
}

/** For assets that are being erased. `ids` selects them. */
export async function unindexAssets(db: Queryable, ids: Knex.QueryBuilder): Promise<void> {
  for (const entry of await db('asset_index').whereIn('asset_id', ids)) {
    const { asset_id, created_at } = entry;
    await db('asset_tokens').where({ created_at, asset_id }).whereIn('token', tokensOf(entry)).delete();
  }
  await db('asset_index').whereIn('asset_id', ids).delete();
}
