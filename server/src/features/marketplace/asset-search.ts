import type { Knex } from 'knex';
import { assetsOfEnabledOwners, listedAssets } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { likeLiteral } from '../../platform/database/dialect';
import { filterToken } from './tokens';

/** The beginnings of the tokens that one typed word is made of, such as `r2` and `d2`. */
export type Word = [string, ...string[]];

/** Met by an asset that has any of these tokens, or all parts of any of these words. */
export type Clause = { tokens: string[] } | { words: [Word, ...Word[]] };

export interface Sort {
  column: 'created_at' | 'published_at' | 'updated_at' | 'title_key' | 'like_count';
  direction: Schema<'SortOrder'>;
}

/** A list that is left out allows anything, and an empty one nothing. */
export interface AssetFilters {
  /** The words and use cases, which only the index knows. All must be met. */
  clauses: Clause[];
  types?: Schema<'AssetType'>[];
  owners?: string[];
  properties?: string[];
  exceptOwner?: string;
  visibility?: Schema<'Visibility'>;
  status?: Schema<'AssetStatus'>;
  externalId?: string;
  createdFrom?: number;
  createdTo?: number;
}

export interface AssetSearch extends AssetFilters {
  /** Searches this owner's assets, Private ones too, instead of the marketplace. */
  catalogue?: { ownerId: string; archived: boolean };
  sort: Sort;
}

/** Every clause that the index could start from. */
export function clausesOf({ clauses, types, owners, properties, catalogue }: AssetSearch): Clause[] {
  const filters = [properties?.map(filterToken.property), owners?.map(filterToken.owner), types?.map(filterToken.type)];
  const asked = [...clauses, ...filters.flatMap((tokens) => (tokens ? [{ tokens }] : []))];
  // A whole catalogue has indexes of its own, but a small one may be rarer than any word.
  return catalogue && asked.length > 0 ? [...asked, { tokens: [filterToken.owner(catalogue.ownerId)] }] : asked;
}

/** Decided by the asset's own row, so that no fault in the index can reveal one. */
export function whereSearchable(query: Knex.QueryBuilder, { catalogue }: AssetSearch): void {
  if (!catalogue) query.where(listedAssets).where(assetsOfEnabledOwners);
  else if (catalogue.archived) query.where('assets.owner_id', catalogue.ownerId).whereNotNull('assets.archived_at');
  else query.where('assets.owner_id', catalogue.ownerId).whereNull('assets.archived_at');
}

export function whereCreated(query: Knex.QueryBuilder, table: string, filters: AssetFilters): void {
  if (filters.createdFrom !== undefined) query.where(`${table}.created_at`, '>=', filters.createdFrom);
  if (filters.createdTo !== undefined) query.where(`${table}.created_at`, '<=', filters.createdTo);
}

/** For a query that has `assets`, and `asset_index` too if there are clauses. */
export function whereFiltered(query: Knex.QueryBuilder, filters: AssetFilters): void {
  if (filters.types) query.whereIn('assets.type', filters.types);
  if (filters.owners) query.whereIn('assets.owner_id', filters.owners);
  if (filters.properties) query.whereIn('assets.property_id', filters.properties);
  if (filters.exceptOwner) query.whereNot('assets.owner_id', filters.exceptOwner);
  if (filters.visibility) query.where('assets.visibility', filters.visibility);
  if (filters.status) query.where('assets.status', filters.status);
  if (filters.externalId !== undefined) query.where('assets.external_id', filters.externalId);
  whereCreated(query, 'assets', filters);

  for (const clause of filters.clauses) {
    const choices = 'words' in clause ? clause.words : clause.tokens.map((token) => [`${token} `]);
    const conditions = choices.map((parts) => parts.map(() => "asset_index.tokens like ? escape '!'").join(' and '));
    query.whereRaw(
      `(${conditions.join(' or ') || '1 = 0'})`,
      choices.flat().map((part) => `% ${likeLiteral(part)}%`),
    );
  }
}
