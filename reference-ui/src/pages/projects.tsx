import type { Party } from '@licet/sdk';
import type { ReactElement } from 'react';
import { ProjectBrowser } from '../features/projects/project-browser';
import { CreateProjectButton } from '../features/projects/project-dialogs';
import { useFlags } from '../lib/flags';
import { usePermission } from '../lib/session';
import { useUrlState } from '../lib/url-state';
import { PARTY_TABS, useParty } from '../lib/use-party';
import { PageHeader } from '../ui/page-header';
import { LoadingState } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { ProjectMenu } from './project-menu';

export default function ProjectsPage(): ReactElement {
  const [, change] = useUrlState();
  const flags = useFlags();
  const canCreate = usePermission('projects:write') && flags?.feature_projects;
  const party = useParty();

  return (
    <>
      <PageHeader title="My Projects" actions={canCreate && <CreateProjectButton />} />
      {!party ? (
        <LoadingState />
      ) : (
        <Tabs<Party> label="Your role" tabs={PARTY_TABS} value={party} onChange={(chosen) => change({ party: chosen })}>
          <ProjectBrowser party={party} renderMenu={(project) => <ProjectMenu project={project} />} />
        </Tabs>
      )}
    </>
  );
}
