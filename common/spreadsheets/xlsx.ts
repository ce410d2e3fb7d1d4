import { buffer, text } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { forEachInSlices, mapInSlices } from '../slices';
import { cellKey, percentCells, percentStyles } from './percentages';
import { type Cell, SpreadsheetError } from './table';
import { parseWorkbook } from './xlsx-thread';

const MAX_PARTS = 1000;
const MAX_UNPACKED_MB = 64;
/** The library fills the whole rectangle up to a sheet's last value, so one far cell could take all memory. */
const MAX_CELLS = 5_000_000;
/** The `r` of a row or cell, and whether the element ends there without a value. */
const POSITION = /[\s:"']r\s*=\s*["']([^"']*)["']((?: [st]="\w+")* ?\/>)?/g;

const ERROR_CELL = /(<(?:\w+:)?c\b[^<>]{0,100} t=)"e"/g;

interface Survey {
  /** The `cellKey` of each. */
  percentages: Set<string>;
  /** The workbook with its errors as text, if it has any. The library would read `#N/A` as an empty cell. */
  mended?: Buffer;
}

export interface Sheet {
  name: string;
  grid: Cell[][];
  /** For each row of the grid. */
  dateColumns: number[][];
}

export async function readXlsx(bytes: Buffer): Promise<Sheet[]> {
  const { percentages, mended } = await survey(bytes).catch((error: unknown) => {
    throw error instanceof SpreadsheetError ? error : damaged();
  });
  const sheets = await parseWorkbook(mended ?? bytes);
  if (!sheets) throw damaged();
  const read: Sheet[] = [];
  const isPercentage = (row: number, column: number, value: unknown): value is number =>
    percentages.size > 0 && typeof value === 'number' && percentages.has(cellKey(row, column, value));
  const readRow = ([row, values]: [number, unknown[]]): Cell[] =>
    values.map((value, column) => (isPercentage(row, column, value) ? `${toCell(value * 100)}%` : toCell(value)));
  // A chart on a sheet of its own has no data, whatever the library's types say.
  for (const { sheet, data } of sheets.filter(({ data }) => Array.isArray(data)))
    read.push({
      name: sheet,
      grid: await mapInSlices([...data.entries()], readRow),
      dateColumns: await mapInSlices(data, dateColumnsOf),
    });
  return read;
}

/** Refuses a workbook that is too large to parse. Finds what the library would misread. */
async function survey(bytes: Buffer): Promise<Survey> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MAX_PARTS) throw damaged();
  let unpacked = 0;
  let cells = 0;
  let styles = new Set<string>();
  const sheets: string[] = [];
  const parts = new Map<string, string>();
  for await (const entry of zip.eachEntry()) {
    unpacked += entry.uncompressedSize;
    if (unpacked > MAX_UNPACKED_MB * 1e6) {
      throw new SpreadsheetError('too-large', `The workbook unpacks to more than ${MAX_UNPACKED_MB} MB. Split it up.`);
    }
    // The stream fails at the first byte beyond the stated size.
    const xml = await text(await zip.openReadStreamPromise(entry));
    if (/\.(xml|rels)$/.test(entry.fileName)) parts.set(entry.fileName, xml);
    if (entry.fileName.endsWith('styles.xml')) styles = percentStyles(xml);
    if (!xml.includes('sheetData')) continue;
    sheets.push(xml);
    cells += await extentOf(xml);
    if (cells > MAX_CELLS) {
      throw new SpreadsheetError('too-large', 'The workbook spans too many cells. Save the one sheet as CSV.');
    }
  }
  const percentages = new Set<string>();
  for (const xml of styles.size > 0 ? sheets : []) {
    await forEachInSlices(percentCells(xml, styles), (key) => {
      if (key) percentages.add(key);
    });
  }
  return {
    percentages,
    mended: sheets.some((xml) => xml.includes(' t="e"')) ? await withErrorsAsText(parts) : undefined,
  };
}

async function withErrorsAsText(parts: Map<string, string>): Promise<Buffer> {
  const zip = new (await import('yazl')).ZipFile();
  for (const [name, xml] of parts)
    zip.addBuffer(Buffer.from(xml.replace(ERROR_CELL, '$1"str"')), name, { compress: false });
  zip.end();
  return buffer(zip.outputStream);
}

async function extentOf(sheetXml: string): Promise<number> {
  let [lastRow, height, width] = [0, 0, 0];
  await forEachInSlices(sheetXml.matchAll(POSITION), ([, position = '', isEmpty]) => {
    // `xmlns:r` matches too, and so can a cell's text, but only a figure can place anything.
    if (position.startsWith('http://') || !/[\d&]|Infinity/.test(position)) return;
    const [, letters = '', row] = /^([A-Z]{0,3})(\d{1,7})$/.exec(position) ?? [];
    if (row === undefined) throw damaged();
    lastRow = Math.max(lastRow, Number(row));
    if (letters === '' || isEmpty) return;
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    [height, width] = [lastRow, Math.max(width, column)];
  });
  return lastRow + height * width;
}

function dateColumnsOf(values: unknown[]): number[] {
  return values.flatMap((value, column) => (value instanceof Date ? column : []));
}

function toCell(value: unknown): Cell {
  // Spreadsheets keep 15 digits. Beyond them is the noise of binary fractions.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'boolean') return String(value);
  if (!(value instanceof Date)) return '';
  if (Number.isNaN(value.getTime())) return '#VALUE!';
  // A workbook's times have no zone, and are fractions of a day, which miss the second slightly.
  return new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().replace(/(T00:00:00)?\.000Z$/, '');
}

function damaged(): SpreadsheetError {
  return new SpreadsheetError('unreadable', 'The file is not an XLSX workbook, or is damaged. Save it as CSV or XLSX.');
}
