import { pipeline } from 'node:stream/promises';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { CsvError, type Options, parse as parseStream } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import { mapInSlices } from '../slices';
import { decodeText } from './decode';
import { byLikelihood, findHeader, HEADER_SEARCH_ROWS } from './headings';
import { SpreadsheetError, tooManyRows } from './table';

const SEPARATORS = [',', ';', '\t', '|'];
const SEPARATOR_LINE = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n|\r|\n)/i;
/** A spreadsheet program's last row. Empty rows are cheap, but not free. */
const MAX_LINES = 1_048_576;
const MAX_COLUMNS = 16_384;
const PIECE_BYTES = 16_384;

const RECORDS: Options = { record_delimiter: ['\r\n', '\n', '\r'] };

/** Every row of a text file, empty ones too, split by the separator that gives the likeliest header. */
export async function readCsv(bytes: Buffer, knownKeys: ReadonlySet<string>, maxRows: number): Promise<string[][]> {
  const whole = decodeText(bytes);
  const declared = SEPARATOR_LINE.exec(whole);
  const text = whole.slice(declared?.[0].length ?? 0);
  const delimiter = declared?.[1] ?? findSeparator(text, knownKeys);
  return mapInSlices(await readRecords(text, delimiter, maxRows), (cells) => cells.map(unguard));
}

function findSeparator(text: string, knownKeys: ReadonlySet<string>): string {
  const top = text.slice(0, 100_000);
  const tried = SEPARATORS.map((delimiter) => {
    const lenient = { relax_column_count: true, relax_quotes: true, skip_records_with_error: true };
    const grid = parse(top, { ...RECORDS, ...lenient, delimiter, to: HEADER_SEARCH_ROWS });
    return { delimiter, ...findHeader(grid, knownKeys) };
  });
  return tried.sort(byLikelihood)[0]?.delimiter ?? ',';
}

function readRecords(text: string, delimiter: string, maxRows: number): Promise<string[][]> {
  const read = async (options: Options): Promise<string[][]> => {
    const grid: string[][] = [];
    let costly = 0;
    let width: number | undefined;
    const keep = (cells: string[], { empty_lines: emptyLines, records }: Counts): null => {
      const number = records + emptyLines;
      const isEmpty = cells.every((cell) => cell.trim() === '');
      // The parser is slow on each row whose width differs from the first, so those count even when empty.
      width ??= cells.length;
      if (!isEmpty || cells.length !== width) costly++;
      if (costly > maxRows + HEADER_SEARCH_ROWS || number > MAX_LINES) throw tooManyRows(maxRows);
      if (cells.length > MAX_COLUMNS) throw new SpreadsheetError('too-large', `Row ${number} has too many columns.`);
      if (options.relax_quotes && cells.some((cell) => /^".*[\r\n]/.test(cell))) throw openQuote(number);
      while (grid.length < number - 1) grid.push([]);
      grid.push(isEmpty ? [] : cells);
      return null;
    };
    try {
      const parser = parseStream({
        ...RECORDS,
        relax_column_count: true,
        skip_empty_lines: true,
        delimiter,
        on_record: keep,
        ...options,
      });
      await pipeline(piecesOf(Buffer.from(text)), parser.resume());
      return grid;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // Hand-typed files have quotes inside cells, such as 12" vinyl. A quote that swallows rows is still refused.
      if (!options.relax_quotes) return read({ relax_quotes: true, ltrim: true });
      throw openQuote(Number(error.records) + Number(error.empty_lines) + 1);
    }
  };
  return read({ trim: true });
}

async function* piecesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield bytes.subarray(start, start + PIECE_BYTES);
    await letOthersRun();
  }
}

interface Counts {
  records: number;
  empty_lines: number;
}

function openQuote(row: number): SpreadsheetError {
  return new SpreadsheetError('unreadable', `Row ${row} opens a quotation mark (") that is not closed.`);
}

/** Undoes the two ways in which exports keep a spreadsheet from computing text: `'=SUM(A1)` and `="007"`. */
function unguard(cell: string): string {
  return cell.replace(/^'(?='*[=+\-@\t\r＝＋－＠])|^="([^"]*)"$/, '$1').trim();
}
