import { LicetError } from '@licet/sdk';
import { createFormControl } from 'react-hook-form';
import { expect, test } from 'vitest';
import { showServerErrors } from './server-errors';

test('field errors land on the fields that they point at, and the summary on the form', () => {
  const form = createFormControl({ defaultValues: { title: 'ab', terms: { useCases: ['Opera'] } } });
  const error = new LicetError('The request is not valid.', {
    code: 'invalid-request',
    errors: [
      { in: 'body', pointer: '/title', message: 'Too short' },
      { in: 'body', pointer: '/terms/useCases/0', message: 'Unknown use case' },
      { in: 'header', pointer: '/idempotency-key', message: 'Too long' },
    ],
  });

  showServerErrors(form, error);

  expect(form.getFieldState('title').error?.message).toBe('Too short');
  expect(form.getFieldState('terms.useCases').error?.message).toBe('Unknown use case');
  expect(Object.keys(form.control._formState.errors)).toEqual(['title', 'terms', 'root']);
});

test('the summary is left out only when a control shows every fault', () => {
  const placesOfFaultIn = (pointer: string) => {
    const form = createFormControl({ defaultValues: { title: 'ab', path: 'upload' } });
    form.register('title');
    const errors = [{ in: 'body', pointer, message: 'Wrong' } as const];
    showServerErrors(form, new LicetError('Wrong', { code: 'invalid-request', errors }));
    return Object.keys(form.control._formState.errors);
  };

  expect(placesOfFaultIn('/title')).toEqual(['title']);
  expect(placesOfFaultIn('/path')).toEqual(['path', 'root']);
});
