import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { type Cell, writeCsv } from './csv';

const csvOf = async (cells: Cell[]) => String(await buffer(writeCsv({ Value: (cell: Cell) => cell }, [cells])));

it.each<[Cell, string]>([
  ['龍 café', '"龍 café"'],
  ['say "hi",\nthen go', '"say ""hi"",\nthen go"'],
  ['=SUM(A1)', `"'=SUM(A1)"`],
  ['+1', `"'+1"`],
  ['-1', `"'-1"`],
  ['@A1', `"'@A1"`],
  ['\t=A1', `"'\t=A1"`],
  ['a;=A1', '"a;=A1"'],
  [-12.5, '-12.5'],
  [false, 'false'],
  [undefined, ''],
])('writes %j so that a spreadsheet shows it as it is', async (cell, written) => {
  expect(await csvOf([cell])).toBe(`\ufeff"Value"\r\n${written}\r\n`);
});
