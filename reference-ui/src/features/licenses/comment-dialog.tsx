import type { ReactElement, ReactNode } from 'react';
import { useForm, useFormContext } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';

export const MAX_COMMENT_LENGTH = 2000;

interface CommentDialogProps {
  title: string;
  description: string | undefined;
  label: string;
  /** Who will read the comment. */
  reader: string;
  /** The message for an empty comment. Without it, the comment is optional. */
  required?: string | undefined;
  initialComment?: string;
  confirmLabel: string;
  dismissLabel?: string;
  isDestructive?: boolean;
  /** The dialog waits for it: it closes on success, and keeps the comment on failure. */
  onConfirm: (comment: string | undefined) => Promise<void>;
  onClose: () => void;
  /** What is being decided. */
  children?: ReactNode;
}

/** Confirms a decision, with a few words for the other party. */
export function CommentDialog({
  title,
  description,
  label,
  reader,
  required,
  initialComment = '',
  confirmLabel,
  dismissLabel = 'Cancel',
  isDestructive,
  onConfirm,
  onClose,
  children,
}: CommentDialogProps): ReactElement {
  const form = useForm({ defaultValues: { comment: initialComment } });
  const { isSubmitting } = form.formState;

  async function submit({ comment }: { comment: string }): Promise<void> {
    await onConfirm(comment.trim() || undefined);
    onClose();
  }

  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={!isSubmitting} title={title} description={description}>
      <Form form={form} onSubmit={submit}>
        {children}
        <CommentField label={label} reader={reader} required={required} />
        <SubmitActions
          onCancel={onClose}
          cancelLabel={dismissLabel}
          variant={isDestructive ? 'danger' : 'primary'}
          isPending={isSubmitting}
        >
          {confirmLabel}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

type CommentFieldProps = Pick<CommentDialogProps, 'reader' | 'required'> & { label?: string };

/** The `comment` of the `Form` around it. */
export function CommentField({ label = 'Comment', reader, required }: CommentFieldProps): ReactElement {
  const { control } = useFormContext<{ comment: string }>();
  return (
    <FormTextField
      control={control}
      name="comment"
      label={label}
      description={`${reader} will see this.`}
      isOptional={!required}
      rows={3}
      limit={MAX_COMMENT_LENGTH}
      rules={textRules({ required, max: MAX_COMMENT_LENGTH })}
    />
  );
}
