import { useSearchAssets } from '@licet/sdk/react';
import { Plus, Store } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { Link } from 'react-router';
import { AssetGrid, AssetGridSkeleton } from '../features/assets/asset-grid';
import { FirstSteps, useIsNewcomer } from '../features/home/first-steps';
import { RecentProjects } from '../features/home/recent-projects';
import { WaitingList } from '../features/inbox/waiting-list';
import { useCurrentUser } from '../lib/session';
import { LinkButton } from '../ui/button';
import { Section } from '../ui/card';
import { lazyPart } from '../ui/lazy-part';
import { PageHeader } from '../ui/page-header';
import { EmptyState, QueryState } from '../ui/states';
import { FollowedAssets } from './followed-assets';
import { MarketplaceCard } from './marketplace-card';

const SetupGreeting = lazyPart(async () => ({
  default: (await import('../features/operator/setup-checklist')).SetupGreeting,
}));

const NEWEST_COUNT = 12;

export default function HomePage(): ReactElement {
  const { account, claims, permissions } = useCurrentUser();
  const isNewcomer = useIsNewcomer();
  const newest = useSearchAssets({ sortField: 'publishedAt', count: NEWEST_COUNT });

  return (
    <>
      <PageHeader title={`Welcome, ${account.displayName}`} actions={!isNewcomer && <MainAction />} />
      <Suspense>{claims.role === 'operator' && <SetupGreeting />}</Suspense>
      <div className="loads-first mb-12 grid grid-cols-1 gap-x-6 gap-y-10 empty:hidden lg:grid-cols-2">
        {isNewcomer ? (
          <FirstSteps />
        ) : (
          <>
            {permissions.includes('licenses:write') && <WaitingList />}
            {permissions.includes('projects:read') && <RecentProjects />}
          </>
        )}
      </div>
      <FollowedAssets />
      <Section
        title="New in the marketplace"
        actions={
          <Link to="/assets/list?sortField=publishedAt" className="link">
            All assets
          </Link>
        }
      >
        <QueryState query={newest} errorTitle="Error loading assets" skeleton={<AssetGridSkeleton count={6} />}>
          {({ results }) =>
            results.length === 0 ? (
              <EmptyState icon={Store} title="No assets found">
                Assets appear here when their owners make them Public.
              </EmptyState>
            ) : (
              <AssetGrid>
                {results.map((asset) => (
                  <MarketplaceCard key={asset.id} asset={asset} />
                ))}
              </AssetGrid>
            )
          }
        </QueryState>
      </Section>
    </>
  );
}

/** An uploader can license nothing, and comes to add assets. */
function MainAction(): ReactElement {
  const { permissions } = useCurrentUser();
  return permissions.includes('assets:write') && !permissions.includes('licenses:write') ? (
    <LinkButton to="/assets/add" variant="primary" icon={Plus}>
      Add an asset
    </LinkButton>
  ) : (
    <LinkButton to="/assets/list" variant="primary" icon={Store}>
      Browse the marketplace
    </LinkButton>
  );
}
