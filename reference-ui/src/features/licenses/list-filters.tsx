import { DisplayStatus, type LicenseSortField, type ListLicensesParams, type Party, type SortOrder } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useUrlState } from '../../lib/url-state';
import { FilterSelect } from '../../ui/filter-select';
import { optionsOf } from '../../ui/option';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';

interface Sort {
  value: string;
  label: string;
  sortField: LicenseSortField;
  sortOrder: SortOrder;
}

const statuses = Object.values(DisplayStatus);
const NEWEST: Sort = { value: 'newest', label: 'Newest first', sortField: 'createdAt', sortOrder: 'desc' };

const bothWays = (sortField: LicenseSortField, name: string): Sort[] => [
  { value: sortField, label: `${name}, A to Z`, sortField, sortOrder: 'asc' },
  { value: `${sortField}-desc`, label: `${name}, Z to A`, sortField, sortOrder: 'desc' },
];

/** In a party's own list its own name would order nothing, so the other party's is offered. */
const sortsOf = (party: Party): Sort[] => [
  NEWEST,
  { value: 'oldest', label: 'Oldest first', sortField: 'createdAt', sortOrder: 'asc' },
  ...bothWays('title', 'Title'),
  ...bothWays('description', 'Description'),
  ...(party === 'Licensee' ? bothWays('licensor', 'Licensor') : bothWays('licensee', 'Licensee')),
];

function readFilters(url: URLSearchParams, party: Party): { search: string; status?: DisplayStatus; sort: Sort } {
  return {
    search: (url.get('search') ?? '').slice(0, 200),
    status: statuses.find((known) => known === url.get('status')),
    sort: sortsOf(party).find(({ value }) => value === url.get('sort')) ?? NEWEST,
  };
}

/** What the address asks for, as the list call's parameters. */
export function useLicenseFilters(party: Party): ListLicensesParams {
  const [url] = useUrlState();
  const { search, status, sort } = readFilters(url, party);
  const { sortField, sortOrder } = sort;
  return { search: search || undefined, displayStatus: status && [status], sortField, sortOrder };
}

export function LicenseFilters({ party }: { party: Party }): ReactElement {
  const [url, change] = useUrlState();
  const { search, status, sort } = readFilters(url, party);
  return (
    <>
      <SearchField
        label="Search licenses"
        value={search}
        searchesOnPause
        onSearch={(text) => change({ search: text })}
        className="col-span-2 md:w-72"
      />
      <FilterSelect
        label="Status"
        anyLabel="All statuses"
        className="md:w-40"
        options={optionsOf(statuses)}
        value={status}
        onChange={(value) => change({ status: value })}
      />
      <Select
        label="Sort"
        hideLabel
        className="md:w-48"
        options={sortsOf(party)}
        value={sort.value}
        onChange={(value) => change({ sort: value === NEWEST.value ? undefined : value })}
      />
    </>
  );
}
