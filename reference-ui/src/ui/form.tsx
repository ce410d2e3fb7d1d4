import { clsx } from 'clsx';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { FormProvider, useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { showServerErrors } from '../lib/server-errors';
import { Notice } from './notice';

interface FormProps<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** If it rejects, the server's field errors land on their fields and the rest shows above them. */
  onSubmit: (values: Values) => unknown;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Form<Values extends FieldValues>({
  form,
  onSubmit,
  id,
  className,
  children,
}: FormProps<Values>): ReactElement {
  const { errors, isSubmitting } = useFormState({ control: form.control });
  const failure = errors.root?.server?.message;
  const notice = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (failure) notice.current?.scrollIntoView({ block: 'nearest' });
  }, [failure]);

  const submit = form.handleSubmit(async (values) => {
    try {
      await onSubmit(values);
    } catch (error) {
      showServerErrors(form, error);
    }
  });

  return (
    <form
      id={id}
      noValidate
      className={clsx('flex flex-col gap-5', className)}
      onSubmit={(event) => {
        event.preventDefault();
        // React would carry a dialog's submit on to a form that contains the dialog.
        event.stopPropagation();
        if (!isSubmitting) void submit(event);
      }}
    >
      {failure && (
        <div ref={notice}>
          <Notice tone="danger">{failure}</Notice>
        </div>
      )}
      <FormProvider {...form}>{children}</FormProvider>
    </form>
  );
}
