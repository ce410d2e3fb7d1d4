import type { License, Project } from '@licet/sdk';
import { Activity, Ban, Ellipsis, Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { EndLicenseDialog } from '../features/licenses/end-license';
import { EditProjectDialog } from '../features/projects/project-dialogs';
import { PutAwayItems } from '../features/projects/put-away';
import { eventsPath } from '../lib/events-path';
import { IconButton } from '../ui/button';
import { Menu, MenuItem } from '../ui/menu';

export function ProjectMenu({ project }: { project: Project }): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const [revoking, setRevoking] = useState<License>();
  const { id, name, licenses, allowedActions } = project;
  const revocable = licenses.find((license) => license.allowedActions.includes('revoke'));
  const canPutAway = allowedActions.includes('archive') || allowedActions.includes('restore');
  const seesEvents = allowedActions.includes('viewEvents');

  return (
    <>
      {(canPutAway || seesEvents || revocable) && (
        <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={`Options for ${name}`} />}>
          {allowedActions.includes('edit') && (
            <MenuItem icon={Pencil} onAction={() => setEditing(true)}>
              Edit
            </MenuItem>
          )}
          {seesEvents && (
            <MenuItem icon={Activity} href={eventsPath(id)}>
              Reported events
            </MenuItem>
          )}
          <PutAwayItems project={project} />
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
