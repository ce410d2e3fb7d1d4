import type { Knex } from 'knex';
import { unique } from '../../platform/collections';
import { insertMany } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import { fold, truncate } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import { indexTokens, queryTokens } from './tokens';

const MAX_QUERY_TOKENS = 16;
const LAST_CHARACTER = '\u{10FFFF}';

/** No word begins with a colon, so these cannot be mistaken for one. */
function useCaseToken(name: string): string {
  return `:${truncate(fold(name), 60)}`;
}

/** A token table rather than FULLTEXT, which is slower at scale and finds neither short words nor CJK. */
export async function indexAsset({ db }: Change<unknown>, asset: AssetRow): Promise<void> {
  const text = [asset.title, asset.description, ...fromJson(asset.labels)].join('\n');
  const tokens = unique([...indexTokens(text), ...fromJson(asset.terms).useCases.map(useCaseToken)]).sort();
  await db('asset_tokens').where({ asset_id: asset.id }).delete();
  await insertMany(
    db,
    'asset_tokens',
    tokens.map((token) => ({ token, created_at: asset.created_at, asset_id: asset.id })),
  );
}

export function whereTextMatches(assets: Knex.QueryBuilder, search: string): void {
  const tokens = queryTokens(search).slice(0, MAX_QUERY_TOKENS);
  // Only punctuation was typed, and no text is found by that.
  if (tokens.length === 0 && search.trim()) assets.whereRaw('1 = 0');
  for (const token of tokens) {
    assets.whereIn('assets.id', (ids) => {
      ids
        .from('asset_tokens')
        .where('token', '>=', token)
        .where('token', '<', token + LAST_CHARACTER)
        .select('asset_id');
    });
  }
}

export function whereAnyUseCase(assets: Knex.QueryBuilder, useCases: string[]): void {
  if (useCases.length === 0) return;
  assets.whereIn('assets.id', (ids) => {
    ids.from('asset_tokens').whereIn('token', useCases.map(useCaseToken)).select('asset_id');
  });
}
