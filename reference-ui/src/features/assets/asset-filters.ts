import { AssetSortField, AssetType, SortOrder, Visibility } from '@licet/sdk';
import { readPage } from '../../lib/paging';

export interface AssetFilters {
  search: string;
  useCase: string[];
  type: AssetType[];
  owner: string | undefined;
  propertyNames: string[];
  visibility: Visibility | undefined;
  archived: boolean;
  sortField: AssetSortField;
  sortOrder: SortOrder;
  page: number;
  /** The cursor of a page that lies beyond the numbered ones. */
  after: string | undefined;
}

const DEFAULTS = { sortField: 'createdAt', sortOrder: 'desc', page: 1 } as const;

export const NO_FILTERS = {
  useCase: [],
  type: [],
  owner: undefined,
  propertyNames: [],
  visibility: undefined,
  archived: false,
} satisfies Partial<AssetFilters>;

/** The URL spells the use case filter in lower case, since other screens link to it as `?usecase=`. */
const urlName = (filter: string): string => (filter === 'useCase' ? 'usecase' : filter);

/** Values that the API would refuse are dropped, so that an edited URL still shows a list. */
export function readFilters(params: URLSearchParams, pageSize: number): AssetFilters {
  const known = <Value extends string>(name: string, values: Record<string, Value>): Value[] =>
    Object.values(values).filter((value) => params.getAll(name).includes(value));
  return {
    search: params.get('search') ?? '',
    useCase: params.getAll(urlName('useCase')).filter(Boolean),
    type: known('type', AssetType),
    owner: params.get('owner') || undefined,
    propertyNames: params.getAll('propertyNames').filter(Boolean),
    visibility: known('visibility', Visibility)[0],
    archived: params.get('archived') === 'true',
    sortField: known('sortField', AssetSortField)[0] ?? DEFAULTS.sortField,
    sortOrder: known('sortOrder', SortOrder)[0] ?? DEFAULTS.sortOrder,
    page: readPage(params.get('page'), pageSize),
    after: params.get('after') || undefined,
  };
}

/** Any change but a turn of the page goes back to the first page. Defaults stay out of the URL. */
export function writeFilters(current: URLSearchParams, changes: Partial<AssetFilters>): URLSearchParams {
  const params = new URLSearchParams(current);
  const defaults: Record<string, unknown> = DEFAULTS;
  for (const [filter, value] of Object.entries({ page: 1, after: undefined, ...changes })) {
    params.delete(urlName(filter));
    for (const item of [value].flat()) {
      if (item && item !== defaults[filter]) params.append(urlName(filter), String(item));
    }
  }
  return params;
}

export function countFilters({ useCase, type, owner, propertyNames, visibility, archived }: AssetFilters): number {
  return [...useCase, ...type, ...propertyNames, owner, visibility, archived].filter(Boolean).length;
}
