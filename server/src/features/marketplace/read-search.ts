import type { QueryOf, Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { sortKey } from '../../platform/text';
import { timeParameter } from '../../platform/time-parameter';
import type { AssetSearch, Clause, Sort, Word } from './asset-search';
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
    clauses: [
      ...wordClauses(query.search || query.query || '', query.matchWords),
      ...(useCases ? [useCaseClause(useCases)] : []),
    ],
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

function wordClauses(text: string, matchWords: SearchQuery['matchWords']): Clause[] {
  const parts = matchWords === 'any' ? text.split(/[\s,]+/).map(queryTokens) : queryTokens(text).map((part) => [part]);
  const words = parts.filter((word): word is Word => word.length > 0).slice(0, MAX_WORDS);
  const [first, ...others] = words;
  // If only punctuation was typed, no text is found by that.
  if (!first) return text.trim() ? [{ tokens: [] }] : [];
  return matchWords === 'any' ? [{ words: [first, ...others] }] : words.map((word) => ({ words: [word] }));
}

async function readProperties(db: Queryable, { property, propertyNames }: SearchQuery): Promise<string[] | undefined> {
  if (!propertyNames?.length) return property ? [property] : undefined;
  const named = db('properties').whereIn('name_key', propertyNames.map(sortKey));
  if (property) named.where({ id: property });
  return named.pluck('id');
}
