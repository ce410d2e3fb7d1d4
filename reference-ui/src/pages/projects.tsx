import { Party, type License, type Project } from '@licet/sdk';
import { useListLicenseeProjects, useListLicensorProjects } from '@licet/sdk/react';
import { Ban, Ellipsis, Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { EndLicenseDialog } from '../features/licenses/end-license';
import { ProjectBrowser } from '../features/projects/project-browser';
import { CreateProjectButton, EditProjectDialog } from '../features/projects/project-dialogs';
import { useFlags } from '../lib/flags';
import { usePermission } from '../lib/session';
import { useUrlState } from '../lib/url-state';
import { IconButton } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';
import { PageHeader } from '../ui/page-header';
import { LoadingState } from '../ui/states';
import { Tabs } from '../ui/tabs';

export default function ProjectsPage(): ReactElement {
  const [url, change] = useUrlState();
  const flags = useFlags();
  const canCreate = usePermission('projects:write') && flags?.feature_projects;
  const own = useListLicenseeProjects({ count: 1 });
  const licensed = useListLicensorProjects({ count: 1 });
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
            { value: 'Licensee', label: 'As Creator', count: own.data?.hits },
            { value: 'Licensor', label: 'As IP Owner', count: licensed.data?.hits },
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

function ProjectMenu({ project }: { project: Project }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const [revoking, setRevoking] = useState<License>();
  const canEdit = project.allowedActions.includes('edit');
  const revocable = project.licenses.find(({ allowedActions }) => allowedActions.includes('revoke'));

  return (
    <>
      {(canEdit || revocable) && (
        <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={`Options for ${project.name}`} />}>
          {canEdit && (
            <MenuItem icon={Pencil} onAction={() => setEditing(true)}>
              Edit
            </MenuItem>
          )}
          {revocable && (
            <MenuItem icon={Ban} isDestructive onAction={() => setRevoking(revocable)}>
              Revoke
            </MenuItem>
          )}
        </Menu>
      )}
      {isEditing && <EditProjectDialog project={project} onClose={() => setEditing(false)} />}
      {revoking && <EndLicenseDialog license={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}
