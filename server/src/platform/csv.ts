import { type Options, stringify } from 'csv-stringify/sync';

export type Cell = string | number | boolean | null | undefined;

/** Each heading, with how a row fills its column. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

const FOR_SPREADSHEETS: Options = {
  record_delimiter: 'windows',
  // Where a spreadsheet splits at semicolons, unquoted text could start a cell of its own.
  quoted_string: true,
  escape_formulas: true,
  // A negative number is no formula.
  cast: { number: (value) => ({ value: String(value), escape_formulas: false }), boolean: String },
};

/** RFC 4180, with the byte-order mark by which Excel knows UTF-8. Text that would run as a formula gets a leading `'`. */
export async function* writeCsv<Row>(
  columns: Columns<Row>,
  pages: AsyncIterable<Row[]> | Iterable<Row[]>,
): AsyncGenerator<Buffer> {
  yield Buffer.from(stringify([Object.keys(columns)], { ...FOR_SPREADSHEETS, bom: true }));
  for await (const page of pages) {
    const records = page.map((row) => Object.values(columns).map((cell) => cell(row)));
    yield Buffer.from(stringify(records, FOR_SPREADSHEETS));
  }
}
