import { Party, ProjectStatus } from '@licet/sdk';
import { useListLicenseeProjects, useListLicensorProjects } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { ProjectBrowser } from '../features/projects/project-browser';
import { CreateProjectButton } from '../features/projects/project-dialogs';
import { useFlags } from '../lib/flags';
import { usePermission } from '../lib/session';
import { useUrlState } from '../lib/url-state';
import { PageHeader } from '../ui/page-header';
import { LoadingState } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { ProjectMenu } from './project-menu';

const EVERY_STATUS = { count: 1, status: Object.values(ProjectStatus) };

export default function ProjectsPage(): ReactElement {
  const [url, change] = useUrlState();
  const flags = useFlags();
  const canCreate = usePermission('projects:write') && flags?.feature_projects;
  // What is put away counts, so that hiding the last project does not switch to the other tab.
  const own = useListLicenseeProjects(EVERY_STATUS);
  const licensed = useListLicensorProjects(EVERY_STATUS);
  // An account that only licenses to others starts on its own side.
  const usualParty = own.data?.hits === 0 && licensed.data?.hits ? 'Licensor' : 'Licensee';
  const party = Object.values(Party).find((known) => known === url.get('party')) ?? usualParty;

  return (
    <>
      <PageHeader title="My Projects" actions={canCreate && <CreateProjectButton />} />
      {own.isPending || licensed.isPending ? (
        <LoadingState />
      ) : (
        <Tabs<Party>
          label="Your role"
          tabs={[
            { value: 'Licensee', label: 'As Creator' },
            { value: 'Licensor', label: 'As IP Owner' },
          ]}
          value={party}
          onChange={(chosen) => change({ party: chosen })}
        >
          <ProjectBrowser party={party} renderMenu={(project) => <ProjectMenu project={project} />} />
        </Tabs>
      )}
    </>
  );
}
