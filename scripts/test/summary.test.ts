import { expect, test } from 'vitest';
import { summarize } from './summary.mjs';

const step = (name: string, counts: object) => ({ name, seconds: 1, passed: 0, failed: 0, skipped: 0, ...counts });
const lastLine = (text: string) => text.split('\n').at(-1);
const withSkip = [step('unit', { passed: 7 }), step('e2e', { skipped: 1, note: 'Chromium was not found.' })];

test('one failure fails the run', () => {
  const { text, exitCode } = summarize([step('unit', { passed: 7 }), step('eslint', { failed: 1 })], {
    skipsFail: false,
  });
  expect([lastLine(text), exitCode]).toEqual(['7 passed, 1 failed', 1]);
});

test("a skip passes on a developer's machine, and says why", () => {
  const { text, exitCode } = summarize(withSkip, { skipsFail: false });
  expect([lastLine(text), exitCode]).toEqual(['7 passed, 0 failed, 1 skipped', 0]);
  expect(text).toMatch(/SKIPPED e2e .* Chromium was not found/);
});

test('a skip fails in CI', () => {
  const { text, exitCode } = summarize(withSkip, { skipsFail: true });
  expect([lastLine(text), exitCode]).toEqual(['7 passed, 1 failed', 1]);
});
