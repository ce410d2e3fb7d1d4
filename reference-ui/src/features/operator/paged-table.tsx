import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { countPages, readPage } from '../../lib/paging';
import { useUrlState } from '../../lib/url-state';
import { Button } from '../../ui/button';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { Table, type Column } from '../../ui/table';

const PAGE_SIZE = 20;

interface Paging {
  page: number;
  params: { count: number; from: number };
  turnTo: (page: number) => void;
}

/** `name` keeps two lists on one screen apart in the address. */
export function usePaging(name = 'page'): Paging {
  const [url, change] = useUrlState();
  const page = readPage(url.get(name), PAGE_SIZE);
  return {
    page,
    params: { count: PAGE_SIZE, from: (page - 1) * PAGE_SIZE },
    turnTo: (next) => change({ [name]: next > 1 ? String(next) : undefined }),
  };
}

interface PagedTableProps<Row> {
  label: string;
  query: UseQueryResult<{ results: Row[]; hits: number }, unknown>;
  paging: Paging;
  columns: readonly Column<Row>[];
  rowKey: (row: Row) => string;
  empty: ReactNode;
}

export function PagedTable<Row>({ query, paging, empty, ...table }: PagedTableProps<Row>): ReactElement {
  const { page, turnTo } = paging;
  return (
    <QueryState query={query} compact>
      {({ results, hits }) => {
        if (hits === 0) return empty;
        if (results.length === 0) {
          return (
            <EmptyState
              compact
              title="This page is empty"
              action={<Button onPress={() => turnTo(1)}>Go to the first page</Button>}
            />
          );
        }
        return (
          <>
            <Table rows={results} {...table} />
            <Pagination
              label={`Pages of ${table.label}`}
              page={page}
              pageCount={countPages(hits, PAGE_SIZE)}
              onChange={turnTo}
            />
          </>
        );
      }}
    </QueryState>
  );
}
