// How the kinds of value are read from a cell, which in a JSON manifest may hold anything.
import { headingKey } from '../../../common/spreadsheets/headings';

/** A cell's fault, in words for whoever typed it. */
export class CellError extends Error {}

const YES = ['yes', 'y', 'true', '1', 'x'];
const NO = ['no', 'n', 'false', '0'];
const SEPARATORS = ['|', ';', ','];
const QUOTED_ITEM = /(?<=^|[|;,\n])[ \t]*"((?:[^"]|"")*)"[ \t]*(?=$|[|;,\n])/g;

/** Text without what spreadsheets change or cannot hold: kinds of line end, control characters, split accents. */
export function plainText(text: string): string {
  return (
    text
      .replace(/\r\n?/g, '\n')
      // eslint-disable-next-line no-control-regex
      .replace(/[\0-\x08\x0B-\x1F\uFEFF]|\p{Cs}/gu, '')
      .normalize('NFC')
      .trim()
  );
}

export function isEmpty(cell: unknown): boolean {
  return cell === null || (typeof cell === 'string' && plainText(cell) === '');
}

export function readText(cell: unknown, longest = Infinity, shortest = 0): string {
  if (typeof cell === 'object') throw new CellError('This must be text, not a list or an object.');
  const text = plainText(typeof cell === 'string' ? cell : JSON.stringify(cell));
  const { length } = Array.from(text);
  if (length > longest) throw new CellError(`This has ${length} characters, and the most is ${longest}.`);
  if (length < shortest) throw new CellError(`"${text}" is too short: it needs at least ${shortest} characters.`);
  return text;
}

export function readChoice<Choice extends string>(cell: unknown, choices: readonly Choice[]): Choice {
  const text = readText(cell);
  const choice = choices.find((each) => each === text || headingKey(each) === headingKey(text));
  if (choice) return choice;
  throw new CellError(`"${text}" is not one of ${choices.join(', ')}.`);
}

export function readYesOrNo(cell: unknown): boolean {
  const text = readText(cell);
  if (![...YES, ...NO].includes(text.toLowerCase())) throw new CellError(`"${text}" is neither yes nor no.`);
  return YES.includes(text.toLowerCase());
}

export function readPercent(cell: unknown): number {
  const text = readText(cell);
  const figure = text.normalize('NFKC').replace(/\s*%$/, '').replace(',', '.');
  const percent = /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(figure) ? Number(figure) : NaN;
  if (percent <= 100 && Number(percent.toFixed(2)) === percent) return percent;
  throw new CellError(`"${text}" is not a percentage from 0 to 100 with up to two decimals, such as 12.5.`);
}

/** A list in JSON, as a script would put one in a cell. */
export function asJsonList(cell: unknown): unknown[] | undefined {
  if (Array.isArray(cell)) return Array.from<unknown>(cell);
  if (typeof cell !== 'string' || !/^\[\s*["{\]]/.test(cell)) return undefined;
  try {
    return asJsonList(JSON.parse(cell));
  } catch {
    return undefined;
  }
}

/** Splits at line breaks, and at the first of the separators that the cell uses. An item in quotes may hold any. */
export function readList(cell: unknown, separators = SEPARATORS): string[] {
  const listed = asJsonList(cell);
  if (listed) return listed.flatMap((item) => (isEmpty(item) ? [] : readText(item)));
  const quoted: string[] = [];
  // Plain text has no NUL, so one can stand in for each quoted item.
  const text = readText(cell).replace(QUOTED_ITEM, (_, item: string) => {
    quoted.push(item.replaceAll('""', '"'));
    return '\0';
  });
  const separator = separators.find((each) => text.includes(each)) ?? '\n';
  return text
    .split('\n')
    .flatMap((line) => line.split(separator))
    .map((item) => item.replaceAll('\0', () => quoted.shift() ?? '').trim())
    .filter(Boolean);
}

export function writeList(items: string[], separator = ', '): string {
  const quote = (item: string): string => (/[|;,"\n]|^\[/.test(item) ? `"${item.replaceAll('"', '""')}"` : item);
  return items.map(plainText).map(quote).join(separator);
}
