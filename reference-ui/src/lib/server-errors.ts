import { LicetError } from '@licet/sdk';
import { get, type FieldPath, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { errorMessage } from './error-message';

type FormErrors<Values extends FieldValues> = Pick<UseFormReturn<Values>, 'control' | 'getValues' | 'setError'>;

/** Puts each field error on the form field that is named like it, and the summary on `root.server` unless the fields say it all. */
export function showServerErrors<Values extends FieldValues>(form: FormErrors<Values>, error: unknown): void {
  const values = form.getValues();
  const faults = error instanceof LicetError ? error.errors : [];
  const shown = faults.filter(({ pointer, message }, index) => {
    // A control edits a whole list, so a fault in one item belongs to the list.
    const name = pointer
      .slice(1)
      .replace(/\/\d+$/, '')
      .replaceAll('/', '.');
    if (!isField(values, name)) return false;
    form.setError(name, { type: 'server', message }, { shouldFocus: index === 0 });
    // A value may have no control on the screen, and then only the summary can tell of it.
    return get(form.control._fields, `${name}._f.mount`) === true;
  });
  if (shown.length > 0 && shown.length === faults.length) return;
  form.setError('root.server', { type: 'server', message: errorMessage(error) });
}

function isField<Values extends FieldValues>(values: Values, name: string): name is FieldPath<Values> {
  return get(values, name) !== undefined;
}
