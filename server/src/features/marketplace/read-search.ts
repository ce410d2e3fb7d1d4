import type { QueryOf, Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { sortKey } from '../../platform/text';
import { timeParameter } from '../../platform/time-parameter';
import type { AssetSearch, Clause, Sort } from './asset-search';
import { filterToken, queryTokens } from './tokens';

const MAX_WORDS = 16;

const SORT_COLUMNS: Record<Schema<'AssetSortField'>, Sort['column']> = {
  createdAt: 'created_at',
  publishedAt: 'published_at',
  updatedAt: 'updated_at',
  title: 'title_key',
  likes: 'like_count',
};

export type SearchQuery = Omit<QueryOf<'searchAssets'>, 'project'>;

export async function readSearch(db: Queryable, query: SearchQuery): Promise<AssetSearch> {
  const useCases = anyOf(query.useCase, query.useCases);
  return {
    clauses: [...wordClauses(query.search || query.query || ''), ...(useCases ? [useCaseClause(useCases)] : [])],
    types: anyOf(query.type, query.types),
    owners: anyOf(query.owner ? [query.owner] : [], query.owners),
    properties: await readProperties(db, query),
    visibility: query.visibility,
    createdFrom: timeParameter('createdFrom', query.createdFrom, 'start'),
    createdTo: timeParameter('createdTo', query.createdTo, 'end'),
    sort: { column: SORT_COLUMNS[query.sortField ?? 'createdAt'], direction: query.sortOrder ?? 'desc' },
  };
}

export function useCaseClause(names: string[]): Clause {
  return { tokens: unique(names.map(filterToken.useCase)) };
}

/** A filter that has two names takes the values of both. */
function anyOf<Value>(first: Value[] = [], second: Value[] = []): Value[] | undefined {
  const values = unique([...first, ...second]);
  return values.length > 0 ? values : undefined;
}

function wordClauses(text: string): Clause[] {
  const words = queryTokens(text).slice(0, MAX_WORDS);
  // Only punctuation was typed, and no text is found by that.
  if (words.length === 0 && text.trim()) return [{ tokens: [] }];
  return words.map((prefix) => ({ prefix }));
}

async function readProperties(db: Queryable, { property, propertyNames }: SearchQuery): Promise<string[] | undefined> {
  if (!propertyNames?.length) return property ? [property] : undefined;
  const named = db('properties').whereIn('name_key', propertyNames.map(sortKey));
  if (property) named.where({ id: property });
  return named.pluck('id');
}

/** A date alone stands for its whole day in UTC. */
