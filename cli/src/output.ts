import { fitColumns, fitLastColumn, layOut, terminalWidth } from './layout';

type Cell = string | number | null | undefined;

export interface OutputOptions {
  json?: boolean;
}

/** Controls can move the cursor or retitle the window, and direction marks can make a line read as something else. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Makes text that someone else wrote safe to show on one line of a terminal. */
export function printable(text: Cell): string {
  return String(text ?? '')
    .replace(/[\t\r\n]+/g, ' ')
    .replace(UNPRINTABLE, escapeCharacter);
}

export function toJson(value: unknown): string {
  // JSON.stringify leaves some controls unescaped. The line breaks that remain are its own.
  return JSON.stringify(value, null, 2).replace(UNPRINTABLE, escapeCharacter);
}

/** Lines up the cells in columns. On a terminal, the last one wraps. */
export function columns(rows: Cell[][]): string {
  const cells = rows.map((row) => row.map(printable));
  return layOut(cells, fitLastColumn(cells, terminalWidth()));
}

/** A table that the terminal is too narrow for becomes one block of labelled lines for each row. */
export function table<Row>(rows: Row[], whenEmpty: string, cells: Record<string, (row: Row) => Cell>): string {
  if (rows.length === 0) return whenEmpty;
  const headings = Object.keys(cells).map((heading) => heading.toUpperCase());
  const body = rows.map((row) => Object.values(cells).map((cell) => printable(cell(row))));
  const { widths, fits } = fitColumns([headings, ...body], terminalWidth());
  if (fits) return layOut([headings, ...body], widths);
  return body.map((row) => details(Object.fromEntries(headings.map((name, at) => [name, row[at]])))).join('\n\n');
}

/** One labelled line for each field that has a value. */
export function details(fields: Record<string, Cell>): string {
  return columns(Object.entries(fields).filter(([, value]) => printable(value) !== ''));
}

/** Writes a command's result: the data itself for scripts, or its description for people. */
export function print({ json }: OutputOptions, data: unknown, describe: () => string): void {
  process.stdout.write(`${json ? toJson(data) : describe()}\n`);
}

/** For a result that is JSON with or without --json. */
export function printJson(data: unknown): void {
  process.stdout.write(`${toJson(data)}\n`);
}

/** Remarks go to stderr, so that stdout holds only the result. */
export function remark(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Shows a line that the next one replaces, and only on a terminal. An empty line clears it. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${line}`);
}
