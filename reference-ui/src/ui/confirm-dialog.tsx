import { useState, type ReactElement, type ReactNode } from 'react';
import { errorMessage } from '../lib/error-message';
import { Dialog, SubmitActions, type DialogProps } from './dialog';
import { Notice } from './notice';

interface ConfirmDialogProps extends Pick<DialogProps, 'title' | 'description' | 'isOpen' | 'onOpenChange'> {
  confirmLabel: string;
  isDestructive?: boolean;
  /** The dialog waits for it: it closes on success, and shows the error on failure. */
  onConfirm: () => unknown;
  children?: ReactNode;
}

export function ConfirmDialog({
  confirmLabel,
  isDestructive,
  onConfirm,
  onOpenChange,
  children,
  ...dialog
}: ConfirmDialogProps): ReactElement {
  const [isPending, setPending] = useState(false);
  const [failure, setFailure] = useState<string>();

  function close(): void {
    setFailure(undefined);
    onOpenChange(false);
  }

  async function confirm(): Promise<void> {
    setPending(true);
    try {
      await onConfirm();
      close();
    } catch (error) {
      setFailure(errorMessage(error));
    } finally {
      setPending(false);
    }
  }

  return (
    <Dialog {...dialog} role="alertdialog" onOpenChange={close} isDismissable={!isPending}>
      {children}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <SubmitActions
        onCancel={close}
        variant={isDestructive ? 'danger' : 'primary'}
        isPending={isPending}
        onPress={() => void confirm()}
      >
        {confirmLabel}
      </SubmitActions>
    </Dialog>
  );
}
