// Sheets in which text stays text, and which `readTable` reads back as they were given.
import { stringify } from 'csv-stringify/sync';
import type { Cell } from './table';

const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;
/** What a spreadsheet would turn into a number, a date or a truth value, and so lose zeros or digits of. */
const NUMBER_LIKE =
  /^(?![1-9]\d{0,10}$)(?:[\d.,][\d.,:/ %e+-]{0,200}|true|false|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[ /-]?\d{1,4})$/i;
/** Text that reads as one of XLSX's escapes, and the characters that the library would drop. */
const NEEDS_ESCAPE = /_(?=x[\dA-F]{4}_)|[\x7F-\x9F\uFDD0-\uFDEF\uFFFD-\uFFFF]/gi;
const WIDEST_COLUMN = 50;

/** RFC 4180, with the byte-order mark by which Excel knows UTF-8. */
export function writeCsvSheet(headings: string[], rows: Cell[][]): Buffer {
  const guarded = rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? guard(cell) : cell)));
  // Where a spreadsheet splits at semicolons, unquoted text could start a cell of its own.
  return Buffer.from(
    stringify([headings, ...guarded], { bom: true, record_delimiter: 'windows', quoted_string: true }),
  );
}

function guard(text: string): string {
  if (FORMULA.test(text)) return `'${text}`;
  return NUMBER_LIKE.test(text) ? `="${text}"` : text;
}

export async function writeXlsxSheet(sheet: string, headings: string[], rows: Cell[][]): Promise<Buffer> {
  const { default: writeWorkbook } = await import('write-excel-file/node');
  const escape = (found: string): string => `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;
  const body = rows.map((cells) =>
    // The text format keeps a cell text when it is edited, too.
    cells.map((cell) =>
      typeof cell === 'number' ? cell : { value: cell.replace(NEEDS_ESCAPE, escape), type: String, format: '@' },
    ),
  );
  const columns = headings.map((heading, at) => {
    const longest = rows.reduce((most, cells) => Math.max(most, String(cells[at]).length), heading.length);
    return { width: Math.min(longest + 2, WIDEST_COLUMN) };
  });
  const header = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  return writeWorkbook([header, ...body], { sheet, columns, stickyRowsCount: 1 }).toBuffer();
}
