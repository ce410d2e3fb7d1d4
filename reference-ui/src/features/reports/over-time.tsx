import type { ReportInterval, ReportPeriod } from '@licet/sdk';
import { ChartColumn, Table2 } from 'lucide-react';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { useUrlState } from '../../lib/url-state';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { lazyPart } from '../../ui/lazy-part';
import { RadioGroup } from '../../ui/radio-group';
import { Skeleton } from '../../ui/skeleton';
import { Stat, Stats } from '../../ui/stat';
import { LoadingState } from '../../ui/states';
import { Table, type Column } from '../../ui/table';
import { EventsLink } from './events-link';
import { countDays, formatDays, formatPeriod } from './ranges';
import { CsvButton } from './rows-card';
import type { View } from './view';

const Chart = lazyPart(() => import('./chart'));

/** A report has at most 400 periods. */
const INTERVALS: { value: ReportInterval; label: string; mostDays: number }[] = [
  { value: 'day', label: 'Day', mostDays: 400 },
  { value: 'week', label: 'Week', mostDays: 399 * 7 },
  { value: 'month', label: 'Month', mostDays: Infinity },
];

/** `children` are the figures that stand between the total and its flagged part. */
export function OverTime({ view, children }: { view: View; children: ReactNode }): ReactElement {
  const { report, measure, format } = view;
  const { total, flagged } = report.summary;
  const [, change] = useUrlState();
  const [showsTable, setShowsTable] = useState(false);
  const title = `${measure} over time`;
  return (
    <Card
      title={title}
      description={formatDays(report)}
      actions={<CsvButton of={title} getLink={() => view.csvLink('periods')} />}
    >
      <Stats>
        <Stat label={measure}>{format(total)}</Stat>
        {children}
        <Stat label="Outside the license">
          <span className={flagged === 0 ? undefined : 'text-warning'}>{format(flagged)}</span>
        </Stat>
      </Stats>
      <div className="mt-7 mb-4 flex flex-wrap items-center justify-between gap-2">
        <RadioGroup
          label="Interval"
          hideLabel
          variant="segmented"
          options={INTERVALS.map((option) => ({ ...option, isDisabled: countDays(report) > option.mostDays }))}
          value={report.interval}
          onChange={(interval) => change({ interval })}
        />
        <Button
          size="sm"
          variant="ghost"
          className="-mr-3.5"
          icon={showsTable ? ChartColumn : Table2}
          onPress={() => setShowsTable(!showsTable)}
        >
          <span className="max-sm:sr-only">{showsTable ? 'Show as a chart' : 'Show as a table'}</span>
        </Button>
      </div>
      {showsTable ? (
        <Table label={title} columns={columnsOf(view)} rows={report.periods} rowKey={({ from }) => from} />
      ) : (
        <Suspense
          fallback={
            <LoadingState>
              <Skeleton className="h-72" />
            </LoadingState>
          }
        >
          <Chart view={view} />
        </Suspense>
      )}
    </Card>
  );
}

function columnsOf(view: View): Column<ReportPeriod>[] {
  const figure = (header: string, name: 'total' | 'flagged' | 'owed'): Column<ReportPeriod> => ({
    header,
    align: 'end',
    cell: (period) => <span className={period[name] ? undefined : 'text-muted'}>{view.format(period[name] ?? 0)}</span>,
  });
  return [
    { header: 'Period', cell: formatPeriod },
    figure(view.measure, 'total'),
    ...(view.report.periods.some(({ owed }) => owed !== undefined) ? [figure('Share owed', 'owed')] : []),
    figure('Outside the license', 'flagged'),
    {
      header: 'Events',
      align: 'end',
      cell: (period) => (
        <EventsLink view={view} row={period} filters={{ occurredFrom: period.from, occurredTo: period.to }} />
      ),
    },
  ];
}
