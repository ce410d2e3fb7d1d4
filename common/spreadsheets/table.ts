/** Text, trimmed, or a workbook's number, which no locale can misread. A workbook's date comes as ISO 8601 text, and its percentage as `15%`. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet program numbers it: from 1, counting titles and empty rows. */
  number: number;
  /** One for each heading. */
  cells: Cell[];
  /** It has more cells than the header, as an unquoted separator causes, so its cells may be in the wrong columns. */
  isTooWide: boolean;
  /** Where a workbook has dates, whose text is ours and not what was typed. */
  dateColumns?: number[];
}

export const TOO_WIDE = 'The row has more cells than the header. Put quotes around a cell that holds the separator.';

export interface Table {
  format: 'csv' | 'xlsx';
  /** Of a workbook: the sheet that was read, and all that hold anything. */
  sheet?: string;
  sheets: string[];
  headerRow: number;
  /** As written. Compare them by `headingKey`. */
  headings: string[];
  /** Those below the header that hold anything. */
  rows: Row[];
}

export interface TableOptions {
  /** The headings that the caller knows, in any spelling. They tell the header from a title above it. */
  knownHeadings: readonly string[];
  maxRows: number;
  /** By default, the sheet with the most known headings. */
  sheet?: string;
}

/** The file's fault, in words for whoever chose it. */
export class SpreadsheetError extends Error {
  constructor(
    readonly kind: 'unreadable' | 'too-large',
    message: string,
  ) {
    super(message);
  }
}

export function tooManyRows(maxRows: number): SpreadsheetError {
  return new SpreadsheetError(
    'too-large',
    `The file has more than ${maxRows.toLocaleString('en-US')} rows. Split it up.`,
  );
}
