import { decodeText } from '../../../common/spreadsheets/decode';
import { headingKey } from '../../../common/spreadsheets/headings';
import { readTable } from '../../../common/spreadsheets/read-table';
import { TOO_WIDE, tooManyRows } from '../../../common/spreadsheets/table';
import type { Problem } from '../upload/problems';
import { HEADINGS } from './columns';

const MAX_ROWS = 100_000;

export interface Records {
  isJson: boolean;
  headings: string[];
  /** The objects of a JSON file each have headings of their own. */
  rows: { number: number; headings: string[]; cells: unknown[]; dateColumns?: number[] }[];
  problems: Problem[];
  notes: string[];
}

/** The rows of a CSV, XLSX or JSON file, whatever their headings. */
export async function readRecords(bytes: Buffer, file: string, sheet?: string): Promise<Records> {
  // By its start too, for a file that comes through a pipe.
  const isJson = /\.(json|jsonl|ndjson)$/i.test(file) || /^\s*(\[\s*)?\{\s*"/.test(bytes.toString('utf8', 0, 100));
  return isJson ? fromJson(decodeText(bytes), /\.(jsonl|ndjson)$/i.test(file)) : fromTable(bytes, sheet);
}

async function fromTable(bytes: Buffer, wantedSheet?: string): Promise<Records> {
  const knownHeadings = Object.values(HEADINGS).flat();
  const table = await readTable(bytes, { knownHeadings, maxRows: MAX_ROWS, sheet: wantedSheet });
  const { headings, rows, sheet, sheets, format } = table;
  const isShifted = (row: (typeof rows)[number]): boolean => row.isTooWide && format === 'csv';
  const others = wantedSheet === undefined ? sheets.filter((name) => name !== sheet) : [];
  return {
    isJson: false,
    headings: headings.filter(Boolean),
    rows: rows.filter((row) => !isShifted(row)).map((row) => ({ ...row, headings })),
    problems: rows.filter(isShifted).map(({ number }) => ({ row: number, message: TOO_WIDE })),
    notes:
      others.length > 0
        ? [`Only the sheet "${sheet ?? ''}" is read. --sheet chooses another: ${others.join(', ')}.`]
        : [],
  };
}

function fromJson(text: string, isNamedAsLines: boolean): Records {
  // What `jq -c` writes has no name to tell by.
  const isOneALine = isNamedAsLines || /^\s*\{.*\}\s*\n\s*\{/.test(text);
  const items = isOneALine
    ? text
        .split('\n')
        .filter((line) => line.trim())
        .map(parseJson)
    : listIn(parseJson(text));
  if (items.length > MAX_ROWS) throw tooManyRows(MAX_ROWS);
  const records: Records = { isJson: true, headings: [], rows: [], problems: [], notes: [] };
  items.forEach((item, at) => {
    if (isObject(item)) records.rows.push({ number: at + 1, ...cellsOf(item) });
    else records.problems.push({ row: at + 1, message: 'This must be an object, such as { "file": "fox.png" }.' });
  });
  const headings = new Set(records.rows.flatMap((row) => row.headings));
  return { ...records, headings: [...headings] };
}

function parseJson(text: string): unknown {
  if (!text.trim()) throw new Error('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    const atLine = (_: string, position: string): string =>
      ` in line ${text.slice(0, Number(position)).split('\n').length}`;
    const fault = cause.replace(/ is not valid JSON$/, '').replace(/(?: in JSON)? at position (\d+).*/, atLine);
    throw new Error(`It is not valid JSON: ${fault}. JSON has no comments, and no comma after a last item.`, {
      cause: error,
    });
  }
}

/** The list itself, or the one list in an object such as `{ "assets": [...] }`. PowerShell writes one item bare. */
function listIn(json: unknown): unknown[] {
  if (Array.isArray(json)) return json;
  const members = isObject(json) ? Object.entries(json) : [];
  if (members.some(([name]) => ['file', 'externalid', 'assetid'].includes(headingKey(name)))) return [json];
  const lists = members.flatMap(([, value]) => (Array.isArray(value) ? [value] : []));
  const [list] = lists;
  if (list && lists.length === 1) return list;
  throw new Error('It must hold a list with one object for each asset.');
}

/** The API nests the terms, and so may a manifest. */
function cellsOf(item: object): { headings: string[]; cells: unknown[] } {
  const members = Object.entries(item).flatMap(([name, value]: [string, unknown]): [string, unknown][] =>
    name === 'terms' && isObject(value) ? Object.entries(value) : [[name, value]],
  );
  return { headings: members.map(([name]) => name), cells: members.map(([, value]) => value) };
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
