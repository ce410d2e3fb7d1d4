import { useListFollowedAssets } from '@licet/sdk/react';
import { Rss, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { CommunityBrowser } from '../features/discovery/community-browser';
import { useUrlState } from '../lib/url-state';
import { LinkButton } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { RadioGroup } from '../ui/radio-group';
import { EmptyState } from '../ui/states';
import { AssetListing } from './asset-listing';
import { NothingFollowed } from './followed-assets';

const VIEWS = [
  { value: 'assets', label: 'New work' },
  { value: 'communities', label: 'Who you follow' },
] as const;

export default function FollowingPage(): ReactElement {
  const [params, change] = useUrlState();
  const view = params.get('view') === 'communities' ? 'communities' : 'assets';

  return (
    <>
      <PageHeader
        title="Following"
        description="The latest from those you follow. They see how many follow them, never who."
        actions={
          <RadioGroup
            label="View"
            hideLabel
            variant="segmented"
            options={VIEWS}
            value={view}
            onChange={(chosen) => change({ view: chosen })}
          />
        }
      />
      {view === 'assets' ? (
        <AssetListing useList={useListFollowedAssets} empty={<NothingFollowed />} />
      ) : (
        <CommunityBrowser
          following
          empty={(plural) => (
            <EmptyState
              icon={Rss}
              title={`You follow no ${plural} yet`}
              action={
                <LinkButton to="/communities" icon={UsersRound}>
                  Browse communities
                </LinkButton>
              }
            />
          )}
        />
      )}
    </>
  );
}
