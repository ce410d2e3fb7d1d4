const SIBLINGS = 2;
/** The API jumps no further into a list than this. */
const MAX_OFFSET = 1000;

export function countPages(hits: number, pageSize: number): number {
  return Math.min(Math.ceil(hits / pageSize), Math.floor(MAX_OFFSET / pageSize) + 1);
}

/** Reads a page number from a URL, where it can be anything. */
export function readPage(text: string | null, pageSize: number): number {
  const page = Number(text);
  return Number.isInteger(page) && page > 1 ? Math.min(page, countPages(Infinity, pageSize)) : 1;
}

/**
 * The first page, the last, and the current one with its neighbours. A full window has seven pages near the ends too.
 */
export function pageWindow(page: number, pageCount: number, isFull = false): (number | 'gap')[] {
  const middle = isFull ? Math.min(Math.max(page, 2 + SIBLINGS), pageCount - 1 - SIBLINGS) : page;
  const isShown = (entry: number): boolean =>
    entry === 1 || entry === pageCount || Math.abs(entry - middle) <= SIBLINGS;
  return Array.from({ length: pageCount }, (_, index) => index + 1).flatMap((entry): (number | 'gap')[] => {
    if (isShown(entry)) return [entry];
    if (!isShown(entry - 1)) return [];
    return isShown(entry + 1) ? [entry] : ['gap'];
  });
}
