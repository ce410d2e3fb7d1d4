const SIBLINGS = 2;
/** The API jumps no further into a list than this. */
const MAX_OFFSET = 1000;

export interface Place {
  /** Counted from 1. */
  page: number;
  /** The cursor of a page beyond the numbered ones. */
  after?: string | undefined;
}

export type TurnPage = (page: number, after?: string) => void;

/** A list as the API answers it. One that is held whole in the browser has only `hits`. */
export interface ListExtent {
  hits: number;
  hitsCapped?: boolean;
  next?: string | null;
}

export const lastNumberedPage = (pageSize: number): number => Math.floor(MAX_OFFSET / pageSize) + 1;

export function countPages({ hits, hitsCapped = false, next }: ListExtent, page: number, pageSize: number): number {
  if (next === undefined) return Math.ceil(hits / pageSize);
  // A capped count can stop short of the pages that are known to exist.
  const known = Math.max(Math.ceil((hits + Number(hitsCapped)) / pageSize), page + Number(next !== null));
  return Math.min(known, lastNumberedPage(pageSize));
}

/** Reads a page number from a URL, where it can be anything. */
export function readPage(text: string | null, pageSize: number): number {
  const page = Number(text);
  return Number.isInteger(page) && page > 1 ? Math.min(page, lastNumberedPage(pageSize)) : 1;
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
