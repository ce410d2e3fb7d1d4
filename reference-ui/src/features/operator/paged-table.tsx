import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { ListExtent } from '../../lib/paging';
import type { Pager } from '../../lib/use-pager';
import { Button } from '../../ui/button';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { Table, type Column } from '../../ui/table';

export const PAGE_SIZE = 20;

interface PagedTableProps<Row> {
  label: string;
  query: UseQueryResult<ListExtent & { results: Row[] }, unknown>;
  pager: Pager;
  columns: readonly Column<Row>[];
  rowKey: (row: Row) => string;
  empty: ReactNode;
}

export function PagedTable<Row>({ query, pager, empty, ...table }: PagedTableProps<Row>): ReactElement {
  return (
    <QueryState query={query} compact>
      {({ results, ...list }) => {
        if (list.hits === 0) return empty;
        if (results.length === 0) {
          return (
            <EmptyState
              compact
              title="This page is empty"
              action={<Button onPress={() => pager.turnTo(1)}>Go to the first page</Button>}
            />
          );
        }
        return (
          <>
            <Table rows={results} {...table} />
            <Pagination label={`Pages of ${table.label}`} {...pager.over(list)} />
          </>
        );
      }}
    </QueryState>
  );
}
