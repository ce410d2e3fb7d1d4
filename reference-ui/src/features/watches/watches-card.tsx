import type { Watch } from '@licet/sdk';
import { useGetConfiguration, useListWatches } from '@licet/sdk/react';
import { Plus, Radar } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState, QueryState } from '../../ui/states';
import { RelativeTime } from '../../ui/time';
import type { Tone } from '../../ui/tone';
import { WatchDialog } from './watch-dialog';
import { WatchMenu } from './watch-menu';

const POLL_MS = 3000;
const KINDS = { page: 'Page', feed: 'Feed', sitemap: 'Sitemap' };
const TONES: Record<Watch['status'], Tone> = {
  Checking: 'info',
  Watching: 'success',
  Incomplete: 'warning',
  Paused: 'neutral',
};

export function WatchesCard({ mayAdd }: { mayAdd: boolean }): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const isOff = useGetConfiguration().data?.matching === 'off';
  const watches = useListWatches(
    { count: 100 },
    {
      query: {
        refetchInterval: ({ state }) => state.data?.results.some(({ status }) => status === 'Checking') && POLL_MS,
      },
    },
  );

  return (
    <Card
      title="Watched addresses"
      description="Pages, feeds and sitemaps that are checked for your assets on a schedule."
      actions={
        mayAdd && (
          <Button
            icon={Plus}
            unavailable={isOff && 'The operator has switched content matching off'}
            onPress={() => setAdding(true)}
          >
            Watch an address
          </Button>
        )
      }
    >
      <QueryState query={watches} errorTitle="Error loading watches" compact>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState icon={Radar} title="Nothing is watched yet" compact>
              Add a shop, a blog or a channel’s feed, and each copy that turns up there is added to the report.
            </EmptyState>
          ) : (
            <ul aria-label="Watched addresses" className="divide-y divide-line">
              {results.map((watch) => (
                <WatchRow key={watch.id} watch={watch} />
              ))}
            </ul>
          )
        }
      </QueryState>
      {isAdding && <WatchDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}

function WatchRow({ watch }: { watch: Watch }): ReactElement {
  const { url, kind, frequency, status, pages, copies, problems, checkedAt } = watch;
  const facts = [
    kind && KINDS[kind],
    status === 'Paused' ? `Checked ${frequency} once resumed` : `Checked ${frequency}`,
    pages.total > 1 && `${pages.total - pages.waiting} of ${pages.total} pages done`,
    checkedAt && (copies === 1 ? '1 copy' : `${copies} copies`),
  ];
  const untold = pages.withProblems - problems.filter((problem) => kind === 'page' || problem.url !== url).length;
  return (
    <li className="flex items-start gap-3 py-3 first:pt-0 last:pb-0">
      <div className="min-w-0 flex-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <a href={url} target="_blank" rel="noreferrer nofollow" className="link max-w-full truncate font-medium">
            {url.replace(/^https?:\/\//, '')}
          </a>
          <Badge tone={TONES[status]}>{status}</Badge>
        </div>
        <p className="mt-0.5 text-sm text-muted">
          {facts.filter(Boolean).join(' · ')}
          {checkedAt && (
            <>
              {' · '}
              <RelativeTime value={checkedAt} />
            </>
          )}
        </p>
        {problems.length > 0 && (
          <ul className="mt-2 flex flex-col gap-1 border-l-2 border-line pl-3 text-sm">
            {problems.map((problem) => (
              <li key={problem.url + problem.message}>
                {problem.url !== url && <span className="block truncate text-muted">{problem.url}</span>}
                {problem.message}
              </li>
            ))}
            {untold > 0 && <li className="text-muted">And {untold} more.</li>}
          </ul>
        )}
      </div>
      <WatchMenu watch={watch} />
    </li>
  );
}
