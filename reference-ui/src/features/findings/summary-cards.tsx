import type { FindingSummary } from '@licet/sdk';
import { useGetFindingSummary } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { formatNumber } from '../../lib/numbers';
import { whilePaging } from '../../lib/use-pager';
import { Skeleton } from '../../ui/skeleton';
import { QueryState } from '../../ui/states';
import { useQuestion } from './question';

export function SummaryCards(): ReactElement {
  const summary = useGetFindingSummary(useQuestion().counted, whilePaging);
  return (
    <QueryState query={summary} errorTitle="Error loading the totals" skeleton={<Skeleton className="h-32" />} compact>
      {(totals) => <Cards {...totals} />}
    </QueryState>
  );
}

function Cards({ matches, assets, impressions, authorized, notAuthorized }: FindingSummary): ReactElement {
  const verdicts = `${formatNumber(authorized)} authorized, ${formatNumber(notAuthorized)} not`;
  const cards = [
    { label: 'AI Content Matches', figure: matches, note: verdicts },
    { label: 'Assets Identified', figure: assets, note: 'Each counted once' },
    { label: 'Content Impressions', figure: impressions, note: 'As entered or imported' },
  ];
  return (
    <div className="@container">
      <dl className="grid rounded-card bg-surface @max-xl:divide-y @max-xl:border @xl:grid-cols-3 @xl:gap-4 @xl:bg-transparent">
        {cards.map(({ label, figure, note }) => (
          <div
            key={label}
            className="grid min-w-0 items-center px-4 py-2.5 @max-xl:grid-cols-[1fr_auto] @max-xl:gap-x-3 @xl:rounded-card @xl:border @xl:bg-surface @xl:p-5"
          >
            <dt className="font-medium">{label}</dt>
            <dd className="font-display text-xl font-semibold tabular-nums @max-xl:row-span-2 @4xl:my-1 @4xl:text-2xl">
              {formatNumber(figure)}
            </dd>
            <dd className="text-xs text-muted">{note}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
