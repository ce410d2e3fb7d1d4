import type { Watch, WatchAction } from '@licet/sdk';
import { useCheckWatch, useDeleteWatch, useUpdateWatch } from '@licet/sdk/react';
import { CalendarClock, Ellipsis, Pause, Play, RefreshCw, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu';
import { toast } from '../../ui/toast';
import { FREQUENCIES } from './frequencies';

export function WatchMenu({ watch: { id, url, frequency, allowedActions } }: { watch: Watch }): ReactElement | null {
  const may = (action: WatchAction): boolean => allowedActions.includes(action);
  const [isDeleting, setDeleting] = useState(false);
  const onError = (error: unknown): void => toast.error('The watch was not changed', { message: errorMessage(error) });
  const update = useUpdateWatch({ mutation: { onError } });
  const check = useCheckWatch({ mutation: { onError } });
  const remove = useDeleteWatch();
  if (allowedActions.length === 0) return null;

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Actions for ${url}`} />}>
        {may('check') && (
          <MenuItem icon={RefreshCw} onAction={() => check.mutate({ id })}>
            Check now
          </MenuItem>
        )}
        {(may('pause') || may('resume')) && (
          <MenuItem
            icon={may('pause') ? Pause : Play}
            onAction={() => update.mutate({ id, data: { paused: may('pause') } })}
          >
            {may('pause') ? 'Pause' : 'Resume'}
          </MenuItem>
        )}
        {FREQUENCIES.filter(({ value }) => may('edit') && value !== frequency).map(({ value }) => (
          <MenuItem key={value} icon={CalendarClock} onAction={() => update.mutate({ id, data: { frequency: value } })}>
            {`Check ${value}`}
          </MenuItem>
        ))}
        <MenuSeparator />
        {may('delete') && (
          <MenuItem icon={Trash2} isDestructive onAction={() => setDeleting(true)}>
            Delete
          </MenuItem>
        )}
      </Menu>
      <ConfirmDialog
        isOpen={isDeleting}
        onOpenChange={setDeleting}
        title={`Stop watching ${new URL(url).host}?`}
        description="It is no longer checked. What was found there stays in the report."
        confirmLabel="Delete"
        isDestructive
        onConfirm={() => remove.mutateAsync({ id })}
      />
    </>
  );
}
