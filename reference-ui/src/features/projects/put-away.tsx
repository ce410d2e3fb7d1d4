import type { Project, ProjectStatus } from '@licet/sdk';
import { useSetProjectStatus } from '@licet/sdk/react';
import { Archive, ArchiveRestore, Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { MenuItem } from '../../ui/menu';
import { toast } from '../../ui/toast';

const outcomes: Record<ProjectStatus, string> = {
  Active: 'Project restored',
  Hidden: 'Project hidden',
  Archived: 'Project archived',
};

/** Hide, Archive and their opposites. None asks first, because each can be undone. */
export function PutAwayItems({ project }: { project: Project }): ReactElement {
  const { id, name, status: before, allowedActions } = project;
  const { mutateAsync } = useSetProjectStatus();

  async function move(status: ProjectStatus): Promise<void> {
    try {
      await mutateAsync({ id, data: { status } });
    } catch (error) {
      toast.error(`${name} was not changed`, { message: errorMessage(error) });
      return;
    }
    const undo = {
      message: `Only your own lists change. The licenses of ${name} go on.`,
      duration: 6000,
      action: { label: 'Undo', onPress: () => void move(before) },
    };
    toast.success(outcomes[status], status === before || status === 'Active' ? undefined : undo);
  }

  return (
    <>
      {allowedActions.includes('restore') && (
        <MenuItem icon={before === 'Hidden' ? Eye : ArchiveRestore} onAction={() => void move('Active')}>
          {before === 'Hidden' ? 'Unhide' : 'Restore'}
        </MenuItem>
      )}
      {allowedActions.includes('hide') && (
        <MenuItem icon={EyeOff} onAction={() => void move('Hidden')}>
          Hide
        </MenuItem>
      )}
      {allowedActions.includes('archive') && (
        <MenuItem icon={Archive} onAction={() => void move('Archived')}>
          Archive
        </MenuItem>
      )}
    </>
  );
}
