import { expect, onTestFinished, test } from 'vitest';
import { openThreads } from './threads';

test('a task fails, and does not wait, when the program of the threads is missing', async () => {
  const program = new URL('missing.js', import.meta.url);
  const threads = openThreads<{ work: () => void }>({
    maxThreads: 1,
    idleTimeout: 0,
    onError: () => undefined,
    program,
  });
  onTestFinished(() => threads.close());
  await expect(threads.call('work')).rejects.toThrow(/Cannot find module .*missing.js/);
});
