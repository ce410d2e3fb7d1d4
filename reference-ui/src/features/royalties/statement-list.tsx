import type { Statement } from '@licet/sdk';
import { useListStatements } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { usePager, whilePaging } from '../../lib/use-pager';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { Table, type Column } from '../../ui/table';
import { Amount } from './amount';
import { StatementBadges } from './badges';
import { formatMonth } from './months';

const PAGE_SIZE = 8;

const columns: Column<Statement>[] = [
  {
    header: 'Month',
    cell: ({ id, month, currency }) => (
      <Link to={`/statements/${id}`} className="link whitespace-nowrap">
        {formatMonth(month)}, {currency}
      </Link>
    ),
  },
  { header: 'Status', cell: (statement) => <StatementBadges {...statement} /> },
  { header: 'Due', align: 'end', cell: ({ due, currency }) => <Amount value={due} currency={currency} /> },
  {
    header: 'Outstanding',
    align: 'end',
    cell: ({ outstanding, currency }) => <Amount value={outstanding} currency={currency} />,
  },
];

export function StatementList({ licenseId }: { licenseId: string }): ReactElement {
  const pager = usePager(PAGE_SIZE);
  const statements = useListStatements(licenseId, pager.slice, whilePaging);
  return (
    <QueryState query={statements} errorTitle="Error loading the statements" compact>
      {({ results, ...list }) =>
        list.hits === 0 ? (
          <EmptyState compact title="No statements yet">
            Each month’s is issued on the 10th of the next, or sooner if the creator confirms the month.
          </EmptyState>
        ) : (
          <>
            <Table label="Statements" columns={columns} rows={results} rowKey={({ id }) => id} />
            <Pagination {...pager.over(list)} label="Pages of statements" />
          </>
        )
      }
    </QueryState>
  );
}
