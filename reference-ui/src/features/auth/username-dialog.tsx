import type { ReactElement } from 'react';
import { useCurrentUser } from '../../lib/session';
import { Button } from '../../ui/button';
import { Dialog, DialogActions, type DialogProps } from '../../ui/dialog';
import { toast } from '../../ui/toast';
import { UsernameForm } from './username-form';

export function UpdateUsernameDialog({
  isOpen,
  onOpenChange,
}: Pick<DialogProps, 'isOpen' | 'onOpenChange'>): ReactElement {
  const { username } = useCurrentUser();

  function finish(): void {
    toast.success('Username updated');
    onOpenChange(false);
  }

  return (
    <Dialog
      title="Update username"
      description={username && `You are @${username} now. Once you change it, anyone can take that name.`}
      isOpen={isOpen}
      onOpenChange={onOpenChange}
    >
      <UsernameForm
        submitLabel="Update"
        onSaved={finish}
        actions={(submit) => (
          <DialogActions>
            <Button onPress={() => onOpenChange(false)}>Cancel</Button>
            {submit}
          </DialogActions>
        )}
      />
    </Dialog>
  );
}
