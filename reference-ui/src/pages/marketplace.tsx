import { useGetProject } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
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
  const leave = (
    <Button size="sm" onPress={() => change({ project: undefined, usecase: undefined, after: undefined })}>
      Show all assets
    </Button>
  );

  return (
    <>
      <PageHeader title="Marketplace" description="Work that its owners have opened for licensing." />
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
