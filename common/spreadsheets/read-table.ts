import { readCsv } from './csv';
import { findHeader, headingKey } from './headings';
import { type Cell, SpreadsheetError, type Table, type TableOptions, tooManyRows } from './table';

const ZIP = '504b0304';
/** The container of Excel 97 files, and of workbooks with a password. */
const COMPOUND_FILE = 'd0cf11e0';
const MAX_COLUMNS = 200;

/** The header and rows of a CSV, TSV or XLSX file, told apart by their bytes. Throws a `SpreadsheetError`. */
export async function readTable(bytes: Buffer, options: TableOptions): Promise<Table> {
  const knownKeys = new Set(options.knownHeadings.map(headingKey));
  const signature = bytes.toString('hex', 0, 4);
  if (signature === COMPOUND_FILE) {
    throw new SpreadsheetError(
      'unreadable',
      'The file is an old Excel workbook (.xls), or has a password. Save it as CSV, or as XLSX without a password.',
    );
  }
  if (signature !== ZIP) {
    const grid = await readCsv(bytes, knownKeys, options.maxRows);
    return { format: 'csv', sheets: [], ...splitAtHeader(grid, knownKeys, options.maxRows) };
  }

  const { readXlsx } = await import('./xlsx');
  const sheets = (await readXlsx(bytes)).filter(({ grid }) => grid.some(holdsAnything));
  const names = sheets.map(({ name }) => name);
  const [chosen] = sheets
    .filter(({ name }) => options.sheet === undefined || name.toLowerCase() === options.sheet.toLowerCase())
    .map((sheet) => ({ ...sheet, ...findHeader(sheet.grid, knownKeys) }))
    .sort((a, b) => b.known - a.known);
  if (!chosen && names.length > 0) {
    const message = `The workbook has no sheet "${options.sheet ?? ''}" with rows. It has: ${names.join(', ')}.`;
    throw new SpreadsheetError('unreadable', message);
  }
  const body = splitAtHeader(chosen?.grid ?? [], knownKeys, options.maxRows);
  for (const row of body.rows) row.dateColumns = chosen?.dateColumns[row.number - 1];
  return { format: 'xlsx', sheet: chosen?.name, sheets: names, ...body };
}

const holdsAnything = (cells: Cell[]): boolean => cells.some((cell) => cell !== '');

function splitAtHeader(
  grid: Cell[][],
  knownKeys: ReadonlySet<string>,
  maxRows: number,
): Pick<Table, 'headerRow' | 'headings' | 'rows'> {
  if (!grid.some(holdsAnything)) throw new SpreadsheetError('unreadable', 'The file is empty.');
  const { index } = findHeader(grid, knownKeys);
  const header = (grid[index] ?? []).map(String);
  const headings = header.slice(0, header.findLastIndex((heading) => heading !== '') + 1);
  if (headings.length > MAX_COLUMNS) {
    throw new SpreadsheetError('too-large', `The file has more than ${MAX_COLUMNS} columns.`);
  }

  // Joined files and printed reports repeat their header.
  const repeatsHeader = (cells: Cell[]): boolean => headings.every((heading, column) => cells[column] === heading);
  const below = grid.flatMap((cells, at) =>
    at > index && holdsAnything(cells) && !repeatsHeader(cells) ? [{ number: at + 1, cells }] : [],
  );
  if (below.length > maxRows) throw tooManyRows(maxRows);

  // Some programs end every row but the header with a separator.
  const usualWidth = below.some(({ cells }) => cells.length === header.length) ? header.length : Infinity;
  const rows = below.map(({ number, cells }) => ({
    number,
    cells: headings.map((_, column) => cells[column] ?? ''),
    isTooWide: cells.length > usualWidth || holdsAnything(cells.slice(header.length)),
  }));
  return { headerRow: index + 1, headings, rows };
}
