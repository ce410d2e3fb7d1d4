import type { TraceEnvironment, RevenueImport } from '@licet/sdk';
import { useListRevenueImports } from '@licet/sdk/react';
import { FileSpreadsheet } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { formatSpan, totalFigures } from '../../lib/event-totals';
import { eventsPath } from '../../lib/events-path';
import { formatCount, formatNumber } from '../../lib/numbers';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { Table, type Column } from '../../ui/table';

interface ImportListProps {
  projectId: string;
  environment: TraceEnvironment;
  onVoid: (chosen: RevenueImport) => void;
}

export function ImportList({ onVoid, ...stream }: ImportListProps): ReactElement {
  const pager = useUrlPager(25);
  const imports = useListRevenueImports({ ...stream, ...pager.slice }, whilePaging);
  const columns: Column<RevenueImport>[] = [
    { header: 'File', cell: (row) => <Source of={row} /> },
    { header: 'Added', cell: (row) => <Added by={row} /> },
    { header: 'Dated', cell: ({ totals }) => formatSpan(totals) ?? '–' },
    {
      header: 'Revenue',
      align: 'end',
      cell: ({ totals, voided }) => {
        const figures = totalFigures(totals).join(' · ') || '–';
        return voided ? <s className="text-muted">{figures}</s> : figures;
      },
    },
    {
      header: 'Actions',
      hideHeader: true,
      align: 'end',
      cell: (row) =>
        row.allowedActions.includes('void') && (
          <Button size="sm" aria-label={`Void ${row.filename}`} onPress={() => onVoid(row)}>
            Void
          </Button>
        ),
    },
  ];

  return (
    <QueryState query={imports} errorTitle="Error loading the imports">
      {({ results, ...list }) =>
        list.hits === 0 ? (
          <EmptyState icon={FileSpreadsheet} title="No revenue has been imported">
            A store’s sales report, or a spreadsheet of your own, counts like revenue that a trace key reports.
          </EmptyState>
        ) : (
          <>
            <Table label="Imports" columns={columns} rows={results} rowKey={({ id }) => id} />
            <Pagination {...pager.over(list)} />
          </>
        )
      }
    </QueryState>
  );
}

function Source({ of: { filename, createdAt, createdBy, voided } }: { of: RevenueImport }): ReactElement {
  return (
    <div className="max-w-sm">
      <bdi>{filename}</bdi>
      <p className="text-xs font-normal text-muted">
        {formatDate(createdAt)} by <bdi>{createdBy.displayName}</bdi>
      </p>
      {voided && (
        <p className="mt-1 font-normal text-muted">
          <Badge>Voided</Badge> <bdi>{voided.reason}</bdi>
        </p>
      )}
    </div>
  );
}

function Added({ by: { id, projectId, environment, counts } }: { by: RevenueImport }): ReactElement {
  const leftOut = [
    counts.duplicates > 0 && `${formatNumber(counts.duplicates)} already counted`,
    counts.rejected > 0 && `${formatCount(counts.rejected, 'bad row')} left out`,
  ].filter(Boolean);
  return (
    <div className="@max-lg:text-right">
      {counts.accepted > 0 ? (
        <Link to={eventsPath(projectId, { environment, importId: id })} className="link">
          {formatCount(counts.accepted, 'event')}
        </Link>
      ) : (
        'Nothing new'
      )}
      <p className="text-xs text-muted">{leftOut.join(', ')}</p>
    </div>
  );
}
