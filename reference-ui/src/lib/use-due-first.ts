import { useState } from 'react';

/** Puts first what was due when the page opened. Nothing moves once it is dealt with, so the reader keeps their place. */
export function useDueFirst<Item>(
  items: readonly Item[],
  idOf: (item: Item) => string,
  isDue: (item: Item) => boolean,
): Item[] {
  const [due] = useState(() => new Set(items.filter(isDue).map(idOf)));
  return [...items.filter((item) => due.has(idOf(item))), ...items.filter((item) => !due.has(idOf(item)))];
}
