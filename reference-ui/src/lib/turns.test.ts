import { expect, test } from 'vitest';
import { createTurns } from './turns';

test('tasks run in order, never more than allowed, and a failure gives its turn back', async () => {
  const takeTurn = createTurns(2);
  const runningAtStart: number[] = [];
  let running = 0;
  const task = (number: number) =>
    takeTurn(async () => {
      runningAtStart[number] = ++running;
      await Promise.resolve();
      running--;
      if (number < 2) throw new Error('Cut off');
    });

  await Promise.allSettled([0, 1, 2, 3, 4].map(task));
  await task(5);
  expect(runningAtStart).toEqual([1, 2, 1, 2, 1, 1]);
});
