import { expect, test } from 'vitest';
import { nextStep } from './next-step';

type Standing = Parameters<typeof nextStep>[0];

const licensee: Standing = {
  role: 'Licensee',
  phase: 'Development',
  reviewState: 'Open',
  allowedActions: ['cancel'],
  assets: [{ allowedActions: [] }],
};
const licensor: Standing = { ...licensee, role: 'Licensor', allowedActions: ['approve', 'deny'] };

test('an open or denied phase waits for the licensee alone', () => {
  expect(nextStep(licensee)).toBe('Submit a build');
  expect(nextStep({ ...licensee, reviewState: 'Denied' })).toBe('Revise the build');
  expect(nextStep(licensor)).toBeUndefined();
});

test('a submission waits for the licensor alone', () => {
  expect(nextStep({ ...licensor, reviewState: 'Submitted' })).toBe('Review the build');
  expect(nextStep({ ...licensee, reviewState: 'Submitted' })).toBeUndefined();
});

test('nothing waits for someone who may not act', () => {
  expect(nextStep({ ...licensor, reviewState: 'Submitted', allowedActions: [] })).toBeUndefined();
});
