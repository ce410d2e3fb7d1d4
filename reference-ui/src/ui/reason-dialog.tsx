import type { ReactElement, ReactNode } from 'react';
import { useFormState, type FieldPathByValue, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { textRules } from '../lib/text-rules';
import { Dialog, SubmitActions, type DialogProps } from './dialog';
import { Form } from './form';
import { FormTextField } from './form-fields';

interface ReasonDialogProps<Values extends FieldValues> extends Pick<DialogProps, 'title' | 'description'> {
  form: UseFormReturn<Values>;
  /** The form's field for the reason. */
  name: FieldPathByValue<Values, string>;
  /** Says who will read the reason. */
  readers: string;
  confirmLabel: string;
  /** The dialog closes once it resolves. */
  onConfirm: (values: Values) => Promise<unknown>;
  onClose: () => void;
  /** Fields that come before the reason. */
  children?: ReactNode;
}

/** Asks for the reason of a measure that others will read of. */
export function ReasonDialog<Values extends FieldValues>({
  form,
  name,
  readers,
  confirmLabel,
  onConfirm,
  onClose,
  children,
  ...dialog
}: ReasonDialogProps<Values>): ReactElement {
  const { isSubmitting } = useFormState({ control: form.control });
  return (
    <Dialog {...dialog} isOpen onOpenChange={onClose} isDismissable={!isSubmitting}>
      <Form form={form} onSubmit={(values) => onConfirm(values).then(onClose)}>
        {children}
        <FormTextField
          control={form.control}
          name={name}
          label="Reason"
          description={readers}
          rows={3}
          autoFocus={!children}
          limit={500}
          rules={textRules({ required: 'Enter a reason', max: 500 })}
        />
        <SubmitActions onCancel={onClose} variant="danger" isPending={isSubmitting}>
          {confirmLabel}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
