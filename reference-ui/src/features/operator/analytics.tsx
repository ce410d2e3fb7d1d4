import type { AnalyticsDay } from '@licet/sdk';
import { useGetAnalytics } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { formatCount, formatNumber } from '../../lib/numbers';
import { useUrlState } from '../../lib/url-state';
import { whilePaging } from '../../lib/use-pager';
import { Card } from '../../ui/card';
import { RadioGroup } from '../../ui/radio-group';
import { EmptyState, QueryState } from '../../ui/states';

const periods = ['7', '30', '90'].map((days) => ({ value: days, label: `${days} days` }));

const events = [
  { key: 'sessions', label: 'Session Start' },
  { key: 'pageViews', label: 'Page Viewed' },
  { key: 'logins', label: 'User Logged In' },
  { key: 'logouts', label: 'User Logged Out' },
] as const;

export function Analytics(): ReactElement {
  const [url, change] = useUrlState();
  const period = periods.find(({ value }) => value === url.get('days'))?.value ?? '30';
  const analytics = useGetAnalytics({ days: Number(period) }, whilePaging);

  return (
    <>
      <Card
        title="Analytics"
        description="Daily totals in UTC, counted here and tied to no person."
        actions={
          <RadioGroup
            label="Period"
            hideLabel
            variant="segmented"
            options={periods}
            value={period}
            onChange={(days) => change({ days })}
          />
        }
      >
        <QueryState query={analytics} compact>
          {({ days }) => (
            <div className="grid gap-x-10 gap-y-8 pt-2 sm:grid-cols-2">
              {events.map((event) => (
                <DailyBars key={event.key} event={event} days={days} />
              ))}
            </div>
          )}
        </QueryState>
      </Card>
      {analytics.data && (
        <Card title="Most viewed pages">
          {analytics.data.pages.length === 0 ? (
            <EmptyState compact title="No page was viewed in this period" />
          ) : (
            <ol aria-label="Most viewed pages" className="divide-y">
              {analytics.data.pages.map(({ page, views }) => (
                <li key={page} className="flex justify-between gap-4 py-2 last:pb-0">
                  <span className="font-mono text-xs leading-5 wrap-anywhere">{page}</span>
                  <span className="shrink-0 tabular-nums">{formatCount(views, 'view')}</span>
                </li>
              ))}
            </ol>
          )}
        </Card>
      )}
    </>
  );
}

function DailyBars({
  event: { key, label },
  days,
}: {
  event: (typeof events)[number];
  days: AnalyticsDay[];
}): ReactElement {
  const counts = days.map((day) => day[key]);
  const peak = Math.max(...counts);
  return (
    <figure className="min-w-0">
      <figcaption>
        <p className="text-muted">{label}</p>
        <p className="font-display text-xl font-semibold tabular-nums">
          {formatNumber(counts.reduce((sum, count) => sum + count, 0))}
        </p>
      </figcaption>
      <ol className="mt-2 flex h-20 gap-px border-b">
        {days.map((day) => {
          const reading = `${formatDate(day.date)}: ${formatNumber(day[key])}`;
          return (
            <li key={day.date} title={reading} className="relative flex flex-1 items-end hover:bg-sunken">
              <span className="sr-only">{reading}</span>
              <span
                className="w-full rounded-t-xs bg-accent"
                style={{ height: `${(100 * day[key]) / (peak || 1)}%` }}
              />
            </li>
          );
        })}
      </ol>
      <p className="mt-1.5 flex justify-between text-xs text-muted">
        <span>{days[0] && formatDate(days[0].date)}</span>
        <span>Peak {formatNumber(peak)}</span>
        <span>Today</span>
      </p>
    </figure>
  );
}
