import type { PasswordAndCode } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { currentPasswordField } from '../../lib/password-fields';
import { useCurrentUser } from '../../lib/session';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { codeField } from './code-field';

interface ProofDialogProps {
  title: string;
  description: string;
  confirmLabel: string;
  isDestructive?: boolean;
  onConfirm: (proof: PasswordAndCode) => Promise<void>;
  onClose: () => void;
}

/** Asks for both steps before either is changed. */
export function ProofDialog({
  confirmLabel,
  isDestructive,
  onConfirm,
  onClose,
  ...words
}: ProofDialogProps): ReactElement {
  const { hasPassword } = useCurrentUser();
  const form = useForm<PasswordAndCode>({ defaultValues: { currentPassword: '', code: '' } });
  const { isSubmitting } = form.formState;

  return (
    <Dialog {...words} isOpen isDismissable={!isSubmitting} onOpenChange={onClose}>
      <Form form={form} onSubmit={onConfirm}>
        {hasPassword && (
          <FormTextField control={form.control} name="currentPassword" autoFocus {...currentPasswordField} />
        )}
        <FormTextField control={form.control} name="code" autoFocus={!hasPassword} {...codeField} />
        <SubmitActions onCancel={onClose} variant={isDestructive ? 'danger' : 'primary'} isPending={isSubmitting}>
          {confirmLabel}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
