import type { TraceKey, TraceKeyReplacement } from '@licet/sdk';
import { useDisableTraceKey, useEnableTraceKey, useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { Ban, Code, Ellipsis, Pencil, Power, RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Button, IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { Menu, MenuItem } from '../../ui/menu';
import { toast } from '../../ui/toast';
import { RenameDialog, ReplaceDialog } from './key-dialogs';
import { ExampleDialog, SecretDialog } from './secret-dialog';

export function KeyActions({ traceKey }: { traceKey: TraceKey }): ReactElement {
  const { id, environment, allowedActions } = traceKey;
  const { traceKeys } = useLicet();
  const [open, setOpen] = useState<'example' | 'edit' | 'regenerate' | 'replace' | 'disable'>();
  const close = (): void => setOpen(undefined);
  const renew = useMutation({
    mutationFn: (replacement?: TraceKeyReplacement) =>
      replacement ? traceKeys.replace(id, replacement) : traceKeys.update(id, { regenerateSecret: true }),
    // The secret leaves the cache as soon as its dialog closes.
    gcTime: 0,
  });
  const disable = useDisableTraceKey();
  const enable = useEnableTraceKey({
    mutation: {
      onSuccess: () => toast.success(`${environment} key enabled`),
      onError: (error) => toast.error('The key was not enabled', { message: errorMessage(error) }),
    },
  });
  const renewal = allowedActions.find((action) => action === 'regenerate' || action === 'replace');

  return (
    <div className="flex flex-wrap items-center gap-1.5">
      {renewal && (
        <Button size="sm" icon={RotateCw} onPress={() => setOpen(renewal)}>
          {renewal === 'replace' ? 'Replace' : 'Regenerate'} {environment} Key
        </Button>
      )}
      <Menu trigger={<IconButton icon={Ellipsis} size="sm" label={`More for the ${environment} key`} />}>
        <MenuItem icon={Code} onAction={() => setOpen('example')}>
          Show example
        </MenuItem>
        {allowedActions.includes('edit') && (
          <MenuItem icon={Pencil} onAction={() => setOpen('edit')}>
            Edit details
          </MenuItem>
        )}
        {allowedActions.includes('enable') && (
          <MenuItem icon={Power} onAction={() => enable.mutate({ applicationId: id })}>
            Enable
          </MenuItem>
        )}
        {allowedActions.includes('disable') && (
          <MenuItem icon={Ban} isDestructive onAction={() => setOpen('disable')}>
            Disable
          </MenuItem>
        )}
      </Menu>

      {open === 'example' && <ExampleDialog traceKey={traceKey} onClose={close} />}
      {open === 'edit' && <RenameDialog traceKey={traceKey} onClose={close} />}
      {open === 'replace' && <ReplaceDialog onConfirm={renew.mutateAsync} onClose={close} />}
      <ConfirmDialog
        isOpen={open === 'regenerate'}
        onOpenChange={close}
        title={`Regenerate the ${environment} key?`}
        description="The old secret and its tokens stop working at once."
        confirmLabel="Regenerate"
        isDestructive
        onConfirm={() => renew.mutateAsync(undefined)}
      />
      <ConfirmDialog
        isOpen={open === 'disable'}
        onOpenChange={close}
        title={`Disable the ${environment} key?`}
        description="Your product cannot check its rights or report until you enable the key again. Offline grants that it already has last up to 7 days."
        confirmLabel="Disable"
        isDestructive
        onConfirm={() => disable.mutateAsync({ applicationId: id })}
      />
      {renew.data && <SecretDialog traceKey={renew.data} onClose={renew.reset} />}
    </div>
  );
}
