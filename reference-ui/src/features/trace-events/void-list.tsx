import type { TraceEnvironment, EventVoid } from '@licet/sdk';
import { useListTraceEventVoids } from '@licet/sdk/react';
import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { formatSpan, totalFigures } from '../../lib/event-totals';
import { eventsPath } from '../../lib/events-path';
import { formatCount } from '../../lib/numbers';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { Table, type Column } from '../../ui/table';

const columns: Column<EventVoid>[] = [
  { header: 'Reason', cell: ({ reason }) => <bdi>{reason}</bdi> },
  { header: 'Voided', cell: ({ createdAt, createdBy }) => `${formatDate(createdAt)} by ${createdBy.displayName}` },
  {
    header: 'Events',
    cell: ({ id, projectId, environment, totals }) => (
      <Link to={eventsPath(projectId, { environment, voidId: id })} className="link">
        {formatCount(totals.events, 'event')}
      </Link>
    ),
  },
  { header: 'Dated', cell: ({ totals }) => formatSpan(totals) },
  { header: 'Taken out', align: 'end', cell: ({ totals }) => totalFigures(totals).join(' · ') },
];

export function VoidList(stream: { projectId: string; environment: TraceEnvironment }): ReactElement {
  const pager = useUrlPager(25);
  const voids = useListTraceEventVoids({ ...stream, ...pager.slice }, whilePaging);
  return (
    <QueryState query={voids} errorTitle="Error loading the voids">
      {({ results, ...list }) =>
        list.hits === 0 ? (
          <EmptyState icon={Ban} title="Nothing has been voided">
            The creator can void events that were reported by mistake. Each void shows here, with its reason.
          </EmptyState>
        ) : (
          <>
            <Table label="Voids" columns={columns} rows={results} rowKey={({ id }) => id} />
            <Pagination {...pager.over(list)} />
          </>
        )
      }
    </QueryState>
  );
}
