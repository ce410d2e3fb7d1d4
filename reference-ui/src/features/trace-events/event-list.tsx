import type { Project, ReportedEventList } from '@licet/sdk';
import { useLicet, useListTraceEvents } from '@licet/sdk/react';
import { Activity, Ban, CalendarX, SearchX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatCount, formatHits, formatNumber } from '../../lib/numbers';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/checkbox';
import { ExportButton } from '../../ui/export-button';
import { Pagination } from '../../ui/pagination';
import { EmptyState, QueryState } from '../../ui/states';
import { EventFilterBar } from './event-filters';
import { EventTable } from './event-table';
import { narrowingNames, type Filters } from './filters';
import { VoidDialog } from './void-dialog';
import { VoidRangeDialog } from './void-range';

const PAGE_SIZE = 25;

interface EventListProps {
  project: Project;
  filters: Filters;
}

export function EventList({ project, filters }: EventListProps): ReactElement {
  const pager = useUrlPager(PAGE_SIZE);
  const events = useListTraceEvents({ projectId: project.id, ...filters, ...pager.slice }, whilePaging);
  return (
    <>
      <EventFilterBar project={project} filters={filters} />
      <QueryState query={events} errorTitle="Error loading the events">
        {(list) =>
          list.hits === 0 ? (
            <NoEvents project={project} filters={filters} />
          ) : (
            <>
              {/* A selection lasts across pages, but not into a list where its events no longer show. */}
              <Events key={JSON.stringify(filters)} project={project} filters={filters} list={list} />
              <Pagination {...pager.over(list)} />
            </>
          )
        }
      </QueryState>
    </>
  );
}

function Events({ project, filters, list }: EventListProps & { list: ReportedEventList }): ReactElement {
  const { traceEvents } = useLicet();
  const [selected, setSelected] = useState<string[]>([]);
  const [voiding, setVoiding] = useState<'selected' | 'range'>();
  const stream = { projectId: project.id, environment: filters.environment };
  const voidable = list.results.filter(({ allowedActions }) => allowedActions.includes('void')).map(({ id }) => id);

  function select(ids: string[], isSelected: boolean): void {
    setSelected([...selected.filter((id) => !ids.includes(id)), ...(isSelected ? ids : [])]);
  }

  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-x-5 gap-y-2">
        {voidable.length > 0 && (
          <Checkbox
            isSelected={voidable.every((id) => selected.includes(id))}
            onChange={(isSelected) => select(voidable, isSelected)}
          >
            Select this page
          </Checkbox>
        )}
        <p role="status" className="mr-auto text-muted">
          {formatHits(list, 'event')}
          {selected.length > 0 && `, ${formatNumber(selected.length)} selected`}
        </p>
        <div className="flex flex-wrap gap-2">
          {list.allowedActions.includes('void') && (
            <>
              {selected.length > 0 && (
                <Button size="sm" icon={Ban} onPress={() => setVoiding('selected')}>
                  Void selected
                </Button>
              )}
              <Button size="sm" variant="ghost" icon={CalendarX} onPress={() => setVoiding('range')}>
                Void a time range
              </Button>
            </>
          )}
          <ExportButton variant="ghost" getLink={() => traceEvents.getCsvLink({ projectId: project.id, ...filters })} />
        </div>
      </div>
      <EventTable events={list.results} selected={selected} onSelect={(id, isSelected) => select([id], isSelected)} />
      {voiding === 'selected' && (
        <VoidDialog
          {...stream}
          title={`Void ${formatCount(selected.length, 'event')}?`}
          selection={{ ids: selected }}
          onVoided={() => setSelected([])}
          onClose={() => setVoiding(undefined)}
        />
      )}
      {voiding === 'range' && <VoidRangeDialog {...stream} filters={filters} onClose={() => setVoiding(undefined)} />}
    </>
  );
}

function NoEvents({ project: { role }, filters }: EventListProps): ReactElement {
  if (narrowingNames(filters).length > 0) {
    return (
      <EmptyState icon={SearchX} title="No event matches these filters">
        An ID and a platform must be spelled exactly as they were reported.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Activity} title={`No ${filters.environment} events yet`}>
      {role === 'Licensee'
        ? 'Report usage and revenue with a trace key, or import a spreadsheet of sales.'
        : 'Events that name your assets, or bill under your license, show here as they are reported.'}
    </EmptyState>
  );
}
