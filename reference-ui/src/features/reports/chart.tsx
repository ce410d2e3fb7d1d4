// The only file that imports Recharts, so that it is fetched only when there is a chart to draw.
import type { ReportPeriod } from '@licet/sdk';
import { useId, type ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { formatPeriod, formatTick } from './ranges';
import type { View } from './view';

const AXIS = { tickLine: false, tick: { fill: 'var(--color-muted)', fontSize: 12 } };
const BAR = { stackId: 'total', maxBarSize: 64, isAnimationActive: false };

export default function Chart({ view }: { view: View }): ReactElement {
  const { report, measure, formatShort } = view;
  const { periods, interval } = report;
  const stripes = useId();
  const hasFlags = periods.some(({ flagged }) => flagged !== 0);
  return (
    <div className="relative">
      <BarChart
        responsive
        width="100%"
        height={288}
        data={periods}
        stackOffset="sign"
        barCategoryGap="14%"
        margin={{ top: 12, right: 0, bottom: 0, left: 0 }}
        aria-label={`${measure} by ${interval}. The arrow keys move between ${interval}s.`}
      >
        <defs>
          {/* Flags are told by more than their colour. */}
          <pattern id={stripes} width={6} height={6} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
            <rect width={6} height={6} fill="var(--color-flagged)" />
            <rect width={1.5} height={6} fill="var(--color-surface)" />
          </pattern>
        </defs>
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          {...AXIS}
          dataKey="from"
          minTickGap={24}
          stroke="var(--color-line-strong)"
          tickFormatter={(day: string) => formatTick(day, interval)}
        />
        <YAxis {...AXIS} width="auto" axisLine={false} allowDecimals={false} tickFormatter={formatShort} />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: 'var(--color-sunken)', stroke: 'none' }}
          content={({ label }) => <Reading view={view} period={periods.find(({ from }) => from === label)} />}
        />
        <Bar {...BAR} dataKey={({ total, flagged }: ReportPeriod) => total - flagged} fill="var(--color-accent)" />
        <Bar {...BAR} dataKey="flagged" fill={`url(#${stripes})`} />
      </BarChart>
      {hasFlags && (
        <div className="mt-2 flex flex-wrap justify-center gap-x-5 text-xs text-muted">
          <Key fill="var(--color-accent)">Not flagged</Key>
          <Key fill={`url(#${stripes})`}>Outside the license</Key>
        </div>
      )}
    </div>
  );
}

function Key({ fill, children }: { fill: string; children: string }): ReactElement {
  return (
    <p className="flex items-center gap-1.5">
      <svg aria-hidden width={12} height={12}>
        <rect width={12} height={12} rx={2} fill={fill} />
      </svg>
      {children}
    </p>
  );
}

function Reading({ view, period }: { view: View; period: ReportPeriod | undefined }): ReactElement {
  const figures = Object.entries({
    [view.measure]: period?.total,
    'Share owed': period?.owed,
    'Outside the license': period?.flagged || undefined,
  });
  return (
    <div role="status" className="rounded-control border bg-surface px-3 py-2 text-xs shadow-floating">
      <p className="mb-1 font-semibold">{period && formatPeriod(period)}</p>
      {figures.map(
        ([name, value]) =>
          value !== undefined && (
            <p key={name} className="flex justify-between gap-4">
              <span className="text-muted">{name}</span>{' '}
              <span className="font-medium tabular-nums">{view.format(value)}</span>
            </p>
          ),
      )}
    </div>
  );
}
