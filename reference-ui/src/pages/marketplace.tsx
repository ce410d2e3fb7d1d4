import { useGetCommunity, useGetProject } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ANY_OWNER } from '../features/assets/use-asset-filters';
import { FollowButton } from '../features/discovery/follow-button';
import { useUrlState } from '../lib/url-state';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';
import { LoadingState } from '../ui/states';
import { MarketplaceListing } from './marketplace-listing';

export default function MarketplacePage(): ReactElement {
  const [params, change] = useUrlState();
  const projectId = params.get('project') ?? '';
  const { data: project, isError, isLoading } = useGetProject(projectId, { query: { enabled: projectId !== '' } });
  const ownerId = params.get('owner') || ANY_OWNER;
  const owner = useGetCommunity('owner', encodeURIComponent(ownerId), {
    query: { enabled: ownerId !== ANY_OWNER },
  }).data;
  const leave = (
    <Button size="sm" onPress={() => change({ project: undefined, usecase: undefined, after: undefined })}>
      Show all assets
    </Button>
  );

  return (
    <>
      <PageHeader
        title="Marketplace"
        description={
          owner
            ? `Work that ${owner.name} has opened for licensing.`
            : 'Work that its owners have opened for licensing.'
        }
        actions={owner && <FollowButton key={owner.id} community={owner} />}
      />
      {project && (
        <Notice action={leave} className="mb-6">
          Assets that allow {project.useCase}, for{' '}
          <Link to={`/projects/${project.id}`} className="font-medium underline">
            {project.name}
          </Link>
        </Notice>
      )}
      {isError && !project && (
        <Notice tone="warning" action={leave} className="mb-6">
          The project could not be loaded, so these assets are not narrowed to it.
        </Notice>
      )}
      {isLoading ? <LoadingState /> : <MarketplaceListing project={project} />}
    </>
  );
}
