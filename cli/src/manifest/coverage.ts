import { isDeepStrictEqual } from 'node:util';
import { type Coverage, CoverageCriteria } from '@licet/sdk';
import { readTerritoryCell } from '../../../common/spreadsheets/territory-names';
import { asJsonList, CellError, readChoice, readList, readText } from './cells';

const MAX_ROWS = 20;
const MAX_VALUES = 250;
const WORLD = 'Worldwide';

/** From `Gaming; App Stores: Includes iOS, Android`. A name alone means all of it. */
export function readPlatforms(cell: unknown): Coverage[] {
  const rows = asJsonList(cell) ?? readList(cell, readText(cell).includes(':') ? ['|', ';'] : undefined);
  if (rows.length > MAX_ROWS) throw new CellError(`This has ${rows.length} entries, and the most is ${MAX_ROWS}.`);
  return rows.map(readRow);
}

/** As platforms, or in short: `Worldwide`, `US, JP`, or `Excludes US, JP`. */
export function readTerritories(cell: unknown): Coverage[] {
  const listed = asJsonList(cell);
  const isShort = (listed ?? [cell]).every((item) =>
    typeof item === 'string' ? !item.includes(':') : typeof item !== 'object',
  );
  const rows = isShort && listed?.length !== 0 ? [readShortForm(readList(cell))] : readPlatforms(cell);
  return rows.map(({ values = [], ...row }) => ({ ...row, values: [...new Set(values.map(readCountry))] }));
}

/** As JSON, if a name holds one of the marks that the plain form is split at. */
export function writeCoverage(rows: Coverage[]): string {
  const text = rows
    .map(({ name, criteria, values = [] }) => `${name}: ${criteria} ${values.join(', ')}`.trim())
    .join('; ');
  try {
    if (text && isDeepStrictEqual(readPlatforms(text), rows)) return text;
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
  }
  return JSON.stringify(rows);
}

function readShortForm([first = '', ...rest]: string[]): Coverage {
  if (rest.length === 0 && /^(world(wide)?|all)$/i.test(first)) return { name: WORLD, criteria: 'All' };
  const [, criteria = 'Includes', country = first] = /^(includes|excludes)\s+(.*)/i.exec(first) ?? [];
  return { name: WORLD, criteria: readChoice(criteria, Object.values(CoverageCriteria)), values: [country, ...rest] };
}

function readRow(row: unknown): Coverage {
  if (typeof row !== 'object' || row === null) {
    const [, name, criteria = 'All', values] = /^([^:]*)(?::\s*(\S*)\s*(.*))?$/s.exec(readText(row)) ?? [];
    return readRow({ name, criteria, values });
  }
  const name = readText(Reflect.get(row, 'name') ?? '', 60, 1);
  const criteria = readChoice(Reflect.get(row, 'criteria') ?? 'All', Object.values(CoverageCriteria));
  const values = [...new Set(readList(Reflect.get(row, 'values') ?? '', [',']).map((value) => readText(value, 60)))];
  const isWhole = criteria === 'All' || criteria === 'None';
  if (isWhole && values.length > 0)
    throw new CellError(`"${name}: ${criteria}" takes no list. Put ";" between entries.`);
  if (!isWhole && values.length === 0) throw new CellError(`List what "${name}" ${criteria.toLowerCase()}.`);
  if (values.length > MAX_VALUES) throw new CellError(`"${name}" lists more than ${MAX_VALUES} values.`);
  return { name, criteria, values };
}

function readCountry(written: string): string {
  const code = readTerritoryCell(written);
  if (code) return code;
  throw new CellError(`"${written}" is not a country. Give an ISO 3166 code such as US, or an English name.`);
}
