import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { Button as AriaButton, Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, type ButtonProps } from './button';

export interface DialogProps {
  title: string;
  description?: ReactNode;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
  size?: 'md' | 'lg';
  role?: 'dialog' | 'alertdialog';
  /** False while the server is answering, or when closing by accident would lose something. */
  isDismissable?: boolean;
  /** A stray click beside a dialog never throws a form away. This does the same for other work. */
  keepsOnOutsidePress?: boolean;
  /** Mounted only while open, so a form inside starts fresh each time. */
  children: ReactNode;
}

/** One that quotes a long name is set smaller, to leave room for what it asks. */
const LONG_TITLE = 60;

/** Centred on wide screens, a sheet from the bottom edge on phones. */
export function Dialog({
  title,
  description,
  isOpen,
  onOpenChange,
  size = 'md',
  role,
  isDismissable = true,
  keepsOnOutsidePress,
  children,
}: DialogProps): ReactElement {
  const modal = useRef<HTMLDivElement>(null);
  return (
    <ModalOverlay
      isOpen={isOpen}
      onOpenChange={onOpenChange}
      isDismissable={isDismissable && !keepsOnOutsidePress}
      isKeyboardDismissDisabled={!isDismissable}
      shouldCloseOnInteractOutside={() => !modal.current?.querySelector('form')}
      className="fixed inset-0 z-40 flex items-end justify-center bg-scrim sm:items-center sm:p-6"
    >
      <Modal
        ref={modal}
        className={clsx(
          'dialog floating max-h-[92dvh] w-full scroll-pb-24 overflow-y-auto max-sm:rounded-b-none',
          size === 'lg' ? 'sm:max-w-2xl' : 'sm:max-w-lg',
        )}
      >
        <AriaDialog role={role} className="relative flex flex-col gap-5 p-5 outline-none sm:p-7">
          <div className="pr-9 wrap-anywhere">
            <Heading slot="title" className={title.length > LONG_TITLE ? 'text-base sm:text-lg' : 'text-lg sm:text-xl'}>
              {title}
            </Heading>
            {description && <p className="mt-1.5 text-muted">{description}</p>}
          </div>
          {children}
          {isDismissable && (
            <AriaButton
              slot="close"
              aria-label="Close"
              className="absolute top-5 right-4 grid size-8 cursor-pointer place-items-center rounded-full text-muted hover:bg-sunken sm:top-7 sm:right-6"
            >
              <X />
            </AriaButton>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

/** The closing row of a dialog, with the primary action last. It stays in view while a long dialog scrolls. */
export function DialogActions({ children }: { children: ReactNode }): ReactElement {
  return <div className="dialog-actions flex flex-wrap-reverse justify-end gap-2 max-sm:*:grow">{children}</div>;
}

interface SubmitActionsProps extends Pick<ButtonProps, 'variant' | 'isPending' | 'unavailable' | 'onPress'> {
  onCancel: () => void;
  cancelLabel?: string;
  /** The action's label. */
  children: ReactNode;
}

/** Cancel, and the action. Without `onPress` it submits the form around it. */
export function SubmitActions({
  onCancel,
  cancelLabel = 'Cancel',
  variant = 'primary',
  ...action
}: SubmitActionsProps): ReactElement {
  return (
    <DialogActions>
      <Button onPress={onCancel} isDisabled={action.isPending}>
        {cancelLabel}
      </Button>
      <Button {...action} type={action.onPress ? 'button' : 'submit'} variant={variant} />
    </DialogActions>
  );
}
