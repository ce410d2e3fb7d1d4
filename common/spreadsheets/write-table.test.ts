import fc from 'fast-check';
import writeWorkbook from 'write-excel-file/node';
import { expect, it } from 'vitest';
import { workbook } from '../../server/test/support/workbook';
import { readTable } from './read-table';
import type { Cell } from './table';
import { writeCsvSheet, writeXlsxSheet } from './write-table';

const HEADINGS = ['row', 'text'];
const AWKWARD = [
  '=SUM(A1)',
  "'=1",
  "''-1",
  '="007"',
  '007',
  '1e5',
  '3/4',
  'TRUE',
  "'90s",
  'a,"b";\nc',
  '🐉',
  '_x0041_',
  '\uFFFD\x85.',
];
const generated = fc.sample(fc.string({ unit: fc.constantFrom(...'=\'"+-@,;|\n 0e_x<&é🦊'), maxLength: 8 }), {
  seed: 7,
  numRuns: 500,
});
const rows = [...AWKWARD, ...generated].map((text, at) => [`row ${at}`, text.trim()]);

async function cellsOf(bytes: Buffer): Promise<Cell[][]> {
  return (await readTable(bytes, { knownHeadings: HEADINGS, maxRows: 1000 })).rows.map(({ cells }) => cells);
}

it('reads back the text that it wrote, from both formats', async () => {
  expect(await cellsOf(writeCsvSheet(HEADINGS, rows))).toEqual(rows);
  expect(await cellsOf(await writeXlsxSheet('Sheet', HEADINGS, rows))).toEqual(rows);
});

it('keeps a spreadsheet from computing or rounding the text of a CSV file', () => {
  const [, line] = String(writeCsvSheet(HEADINGS, [['=1+1', '007', '123456789012345678', '42', 12.5]])).split('\r\n');
  expect(line).toBe(`"'=1+1","=""007""","=""123456789012345678""","42",12.5`);
});

it('reads a percentage as it is shown, not as the fraction that is stored', async () => {
  const formats = ['0%', '0.0%', '0.00', '0.00"%"'];
  const sheet = [HEADINGS, ...formats.map((format) => ['share', { value: 0.07, format }])];
  const cells = await cellsOf(await writeWorkbook(sheet).toBuffer());
  expect(cells.map(([, share]) => share)).toEqual(['7%', '7%', 0.07, 0.07]);
});

it("reads a formula's error as its text, not as an empty cell", async () => {
  const header = HEADINGS.map((name, at) => `<c r="${'AB'[at]}1" t="inlineStr"><is><t>${name}</t></is></c>`).join('');
  const row = '<c r="A2"><v>1</v></c><c r="B2" t="e"><f>NA()</f><v>#N/A</v></c>';
  expect(await cellsOf(await workbook({ Sheet: `<row r="1">${header}</row><row r="2">${row}</row>` }))).toEqual([
    [1, '#N/A'],
  ]);
});
