import { useListFollowedAssets } from '@licet/sdk/react';
import { Rss, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { AssetGrid, AssetGridSkeleton } from '../features/assets/asset-grid';
import { LinkButton } from '../ui/button';
import { Section } from '../ui/card';
import { EmptyState, QueryState } from '../ui/states';
import { MarketplaceCard } from './marketplace-card';

const COUNT = 4;

export function NothingFollowed({ compact }: { compact?: boolean }): ReactElement {
  const browse = (
    <LinkButton to="/communities" icon={UsersRound}>
      Browse communities
    </LinkButton>
  );
  return (
    <EmptyState icon={Rss} title="Follow a studio or an artist" action={browse} compact={compact}>
      What they publish will appear here.
    </EmptyState>
  );
}

export function FollowedAssets(): ReactElement {
  const followed = useListFollowedAssets({ count: COUNT });
  const seeAll = Boolean(followed.data?.hits) && (
    <Link to="/following" className="link">
      See all
    </Link>
  );

  return (
    <Section title="New from those you follow" actions={seeAll} className="mb-12">
      <QueryState query={followed} errorTitle="Error loading assets" skeleton={<AssetGridSkeleton count={3} />}>
        {({ results }) =>
          results.length === 0 ? (
            <NothingFollowed compact />
          ) : (
            <AssetGrid>
              {results.map((asset, place) => (
                // Three columns would leave the fourth alone on its row.
                <div key={asset.id} className={place === 3 ? '@3xl:@max-6xl:hidden' : undefined}>
                  <MarketplaceCard asset={asset} />
                </div>
              ))}
            </AssetGrid>
          )
        }
      </QueryState>
    </Section>
  );
}
