import { expect, test } from 'vitest';
import { createToasts } from './toast-queue';

test('the first three messages are stacked, and the others follow in the order in which they came', () => {
  const { onScreen, add } = createToasts<number>(() => 3);
  const shown = () => onScreen.visibleToasts.map(({ content }) => content);
  for (const message of [1, 2, 3, 4, 5]) add(message, 2000);
  expect(shown()).toEqual([3, 2, 1]);

  for (const { key } of onScreen.visibleToasts.slice(-1)) onScreen.close(key);
  expect(shown()).toEqual([4, 3, 2]);
});
