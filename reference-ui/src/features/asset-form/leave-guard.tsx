import { useEffect, type ReactElement } from 'react';
import { useBlocker } from 'react-router';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';

/** Asks before unsaved work is left behind. */
export function LeaveGuard({ hasUnsavedWork }: { hasUnsavedWork: boolean }): ReactElement {
  const blocker = useBlocker(hasUnsavedWork);

  useEffect(() => {
    if (!hasUnsavedWork) return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [hasUnsavedWork]);

  return (
    <Dialog
      role="alertdialog"
      title="Leave without saving?"
      description="Your changes to this asset will be lost."
      isOpen={blocker.state === 'blocked'}
      onOpenChange={() => blocker.reset?.()}
    >
      <DialogActions>
        <Button onPress={() => blocker.reset?.()}>Keep editing</Button>
        <Button variant="danger" onPress={() => blocker.proceed?.()}>
          Discard changes
        </Button>
      </DialogActions>
    </Dialog>
  );
}
