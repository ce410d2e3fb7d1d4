import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { workbook } from '../../server/test/support/workbook';
import { headingKey } from './headings';
import { readTable } from './read-table';
import { SpreadsheetError } from './table';

const options = { knownHeadings: ['file', 'title', 'use case'], maxRows: 10 };
const read = (file: string | Buffer, more = {}) => readTable(Buffer.from(file), { ...options, ...more });
const cellsOf = async (file: string | Buffer) => (await read(file)).rows.map((row) => row.cells);

test('a long file is read in pieces that split no cell, and others run in between', async () => {
  const rows = Array.from({ length: 5000 }, (_, n) => [`龍\u3000${n}.png`, `"🦊",\r\n${'é'.repeat(n % 7)}!`]);
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  const table = await read(stringify([['file', 'title'], ...rows], { record_delimiter: 'windows' }), { maxRows: 5000 });
  clearImmediate(next);
  expect(table.rows.map(({ cells }) => cells)).toEqual(rows);
  expect(turns).toBeGreaterThan(5);
});

describe('text files', () => {
  const clean = 'file,title\na.png,Café – 5 €\nb.png,"Fox, red"\n';

  test.each<[string, string | Buffer]>([
    ['a byte-order mark', `\uFEFF${clean}`],
    ['Windows line ends', clean.replaceAll('\n', '\r\n')],
    ['old Mac line ends', clean.replaceAll('\n', '\r')],
    ['mixed line ends', clean.replace('\n', '\r\n')],
    ['semicolons', 'file;title\na.png;Café – 5 €\nb.png;Fox, red'],
    ['tabs', 'file\ttitle\na.png\tCafé – 5 €\nb.png\tFox, red'],
    ['a sep= line', 'sep=:\r\nfile:title\na.png:Café – 5 €\nb.png:Fox, red'],
    ['spaces around cells', ' FILE , Title \na.png , Café – 5 € \nb.png, "Fox, red" \n'],
    ['a title and empty rows', `"Art, final; March"\nTitle:,Spring\n,\n${clean.replace('\nb', '\n\n,\nb')}\n\n`],
    ['a repeated header', clean.replace('\nb', '\n\uFEFFfile,title\nb')],
    ['Windows-1252', iconv.encode(clean, 'windows-1252')],
    ['UTF-16', iconv.encode(clean, 'utf-16le', { addBOM: true })],
    ['UTF-16 without a mark', iconv.encode(clean, 'utf-16le')],
    ['big-endian UTF-16 without a mark', iconv.encode(clean, 'utf-16be')],
  ])('%s reads like a clean file', async (_, file) => {
    const { headings, rows } = await read(file);
    expect(headings.map(headingKey)).toEqual(['file', 'title']);
    expect(rows).toMatchObject([
      { cells: ['a.png', 'Café – 5 €'], isTooWide: false },
      { cells: ['b.png', 'Fox, red'], isTooWide: false },
    ]);
  });

  test('rows have the numbers that a spreadsheet shows', async () => {
    const table = await read('Art\n\nfile,title\na.png,"Two\nlines"\n\n,\nb.png');
    expect(table).toMatchObject({ headerRow: 3, rows: [{ number: 4 }, { number: 7, cells: ['b.png', ''] }] });
  });

  test('a header of unknown headings is still found below a title', async () => {
    expect((await read('Bericht\nDatei;Größe\na.png;1,5')).headings).toEqual(['Datei', 'Größe']);
  });

  test('formula guards are undone, and other quotes are kept', async () => {
    expect(await cellsOf(`file,title\n="007",'=SUM(A1)\n'tis,12" vinyl`)).toEqual([
      ['007', '=SUM(A1)'],
      ["'tis", '12" vinyl'],
    ]);
  });

  test('a row that an unquoted separator has widened is marked', async () => {
    const { rows } = await read('file,title,use case\na,Fox,\nb,Fox, red,\nc,Fox, red,Games');
    expect(rows.map((row) => row.isTooWide)).toEqual([false, true, true]);
    expect((await read('file,title\na,Fox,\nb,Owl,')).rows.map((row) => row.isTooWide)).toEqual([false, false]);
  });

  test('whatever is written as CSV is read back, under any separator and encoding', async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'ab1 ,;\t|"\n=-é龍🦊') }).map((text) => `x${text}x`);
    const rows = fc.array(fc.tuple(cell, cell), { maxLength: 10 });
    const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be');
    await fc.assert(
      fc.asyncProperty(rows, fc.constantFrom(',', ';', '\t'), encoding, async (written, delimiter, name) => {
        const text = stringify([['file', 'title'], ...written], { delimiter });
        expect(await cellsOf(iconv.encode(text, name))).toEqual(written);
      }),
    );
  });

  test('any bytes give a table or a refusal', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a ,;"\r\n') }).map((typed) => Buffer.from(typed));
    await fc.assert(
      fc.asyncProperty(fc.oneof(text, fc.uint8Array()), async (bytes) => {
        await read(Buffer.from(bytes)).catch((error) => expect(error).toBeInstanceOf(SpreadsheetError));
      }),
    );
  });

  test.each<[string | Buffer, string]>([
    [' \n,\n', 'The file is empty.'],
    ['file,title\n\na,"Fox\nb,Owl', 'Row 3 opens a quotation mark'],
    ['file,title\na,"Fox\nb,"Owl"\nc,Elk', 'Row 2 opens a quotation mark'],
    [`file\n${'a\n'.repeat(11)}`, 'more than 10 rows'],
    [`file\n${'a\n'.repeat(1000)}`, 'more than 10 rows'],
    [Buffer.from('89504e470d0a1a0a0000000d49484452000000010000', 'hex'), 'not a spreadsheet'],
    ['file,title\na,F\0x', 'is damaged'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old Excel workbook'],
  ])('refusal %# names its cause', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });
});

describe('workbooks', () => {
  const art = [
    ['Spring art, r="x"'],
    [],
    ['File', 'Title'],
    [0.1 + 0.2, new Date('2027-03-01T00:00:00Z')],
    [],
    [null, new Date('2027-03-01T09:30:01Z')],
  ];

  test('the sheet with the known headings is read, with its numbers, dates and row numbers', async () => {
    const file = await workbook({ Notes: [['Read me']], Art: art, Unused: [] });
    expect(await read(file)).toMatchObject({
      sheet: 'Art',
      sheets: ['Notes', 'Art'],
      headerRow: 3,
      rows: [
        { number: 4, cells: [0.3, '2027-03-01'] },
        { number: 6, cells: ['', '2027-03-01T09:30:01'] },
      ],
    });
    expect((await read(file, { sheet: 'notes' })).headings).toEqual(['Read me']);
    await expect(read(file, { sheet: 'Sales' })).rejects.toThrow('It has: Notes, Art.');
  });

  test('a far cell is refused before it fills memory, unless it is only formatted', async () => {
    const header = '<row r="1"><c r="A1"><v>1</v></c></row>';
    const far = (rest: string) => workbook({ Art: `${header}<row r="9000"><c r="XFD9000"${rest}</row>` });
    await expect(read(await far('><v>1</v></c>'))).rejects.toThrow('too many cells');
    expect((await read(await far(' s="1"/>'))).rows).toEqual([]);
  });

  test('one that unpacks too far, or is cut off, is refused', async () => {
    await expect(read(await workbook({ Art: ' '.repeat(65e6) }))).rejects.toThrow('more than 64 MB');
    await expect(read((await workbook({ Art: art })).subarray(0, 400))).rejects.toThrow('is damaged');
  });
});
