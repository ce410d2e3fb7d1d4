import type { CommunityKind } from '@licet/sdk';
import { useListCommunities } from '@licet/sdk/react';
import { UsersRound } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useFlags } from '../../lib/flags';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { useUrlState } from '../../lib/url-state';
import { Button } from '../../ui/button';
import { Pagination } from '../../ui/pagination';
import { RadioGroup } from '../../ui/radio-group';
import { ResultsRegion } from '../../ui/results-region';
import { SearchField } from '../../ui/search-field';
import { Skeleton } from '../../ui/skeleton';
import { EmptyState, QueryState } from '../../ui/states';
import { CommunityCard } from './community-card';

const PAGE_SIZE = 12;
const GRID = 'grid grid-cols-1 gap-x-6 gap-y-9 sm:grid-cols-2 lg:grid-cols-3';
const KINDS = [
  { value: 'owner', label: 'Owners' },
  { value: 'property', label: 'Properties' },
] as const;

interface CommunityBrowserProps {
  /** Only those that the person follows. */
  following?: true;
  empty: (plural: string) => ReactNode;
}

export function CommunityBrowser({ following, empty }: CommunityBrowserProps): ReactElement {
  const [params, change] = useUrlState();
  const flags = useFlags();
  const kind: CommunityKind =
    params.get('kind') === 'property' && flags?.view_properties !== false ? 'property' : 'owner';
  const plural = kind === 'owner' ? 'owners' : 'properties';
  const search = (params.get('search') ?? '').slice(0, 200);
  const pager = useUrlPager(PAGE_SIZE);
  const communities = useListCommunities({ kind, search, following, ...pager.slice }, whilePaging);
  const noMatch = (
    <EmptyState
      icon={UsersRound}
      title={`No ${plural} found`}
      action={<Button onPress={() => change({ search: '' })}>Show all</Button>}
    />
  );
  const skeleton = (
    <div className={GRID}>
      {[0, 1, 2].map((place) => (
        <Skeleton key={place} className="mb-14 aspect-3/2" />
      ))}
    </div>
  );

  return (
    <>
      <div className="mb-7 flex flex-wrap items-center gap-3">
        {flags?.view_properties && (
          <RadioGroup
            label="Show"
            hideLabel
            variant="segmented"
            options={KINDS}
            value={kind}
            onChange={(chosen) => change({ kind: chosen })}
          />
        )}
        <SearchField
          label={`Search ${plural}`}
          placeholder={`Search ${plural}`}
          value={search}
          onSearch={(text) => change({ search: text })}
          className="grow basis-56 sm:max-w-sm"
        />
      </div>
      <ResultsRegion isStale={communities.isPlaceholderData}>
        <QueryState query={communities} errorTitle={`Error loading ${plural}`} skeleton={skeleton}>
          {({ results, ...list }) => {
            if (results.length === 0) return search || pager.page > 1 ? noMatch : empty(plural);
            return (
              <>
                <div className={GRID}>
                  {results.map((community) => (
                    <CommunityCard key={community.id} community={community} />
                  ))}
                </div>
                <Pagination {...pager.over(list)} />
              </>
            );
          }}
        </QueryState>
      </ResultsRegion>
    </>
  );
}
