import { LicetError } from '@licet/sdk';
import { get, type FieldPath, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { errorMessage } from './error-message';

type FormErrors<Values extends FieldValues> = Pick<UseFormReturn<Values>, 'getValues' | 'setError'>;

/** Puts each field error on the form field that is named like it, and the summary on `root.server`. */
export function showServerErrors<Values extends FieldValues>(form: FormErrors<Values>, error: unknown): void {
  const values = form.getValues();
  const faults = error instanceof LicetError ? error.errors : [];
  faults.forEach(({ pointer, message }, index) => {
    // A control edits a whole list, so a fault in one item belongs to the list.
    const name = pointer
      .slice(1)
      .replace(/\/\d+$/, '')
      .replaceAll('/', '.');
    if (isField(values, name)) form.setError(name, { type: 'server', message }, { shouldFocus: index === 0 });
  });
  form.setError('root.server', { type: 'server', message: errorMessage(error) });
}

function isField<Values extends FieldValues>(values: Values, name: string): name is FieldPath<Values> {
  return get(values, name) !== undefined;
}
