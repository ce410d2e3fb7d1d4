import type { Cell } from './table';

/** How far down the header may be. */
export const HEADER_SEARCH_ROWS = 100;

/** One spelling for `Asset ID`, `asset_id` and `assetId`. */
export function headingKey(heading: string): string {
  return heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export interface Header {
  index: number;
  known: number;
  /** Cells that read as a name rather than as a figure. */
  names: number;
}

/** Sorts the likelier header first. */
export function byLikelihood(a: Header, b: Header): number {
  return b.known - a.known || b.names - a.names;
}

/** The first of the top rows to have the most known headings. */
export function findHeader(grid: readonly Cell[][], knownKeys: ReadonlySet<string>): Header {
  const candidates = grid.slice(0, HEADER_SEARCH_ROWS).map((cells, index) => {
    const keys = new Set(cells.map((cell) => headingKey(String(cell))));
    return {
      index,
      known: [...keys].filter((key) => knownKeys.has(key)).length,
      names: [...keys].filter((key) => /^\p{L}/u.test(key)).length,
    };
  });
  return candidates.sort(byLikelihood)[0] ?? { index: 0, known: 0, names: 0 };
}
