import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createLicet } from '@licet/sdk';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { writeXlsxSheet } from '../../../common/spreadsheets/write-table';
import type { Details } from '../upload/entry';
import { plainText, readList, writeList } from './cells';
import { readPlatforms, writeCoverage } from './coverage';
import { readManifest } from './read-manifest';

// Only a column for terms of service makes it ask the server.
const licet = createLicet({ baseUrl: 'http://127.0.0.1', fetch: () => Promise.reject(new Error('Not expected')) });

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'licet-manifest-'));
  await mkdir(path.join(folder, 'Art'));
  for (const name of ['Art/cafe\u0301.png', 'a.png', 'a|b.png']) await writeFile(path.join(folder, name), 'x');
});
afterAll(() => rm(folder, { recursive: true }));

async function read(content: string | Buffer, name = 'manifest.csv', defaults: Details = {}) {
  await writeFile(path.join(folder, name), content);
  return readManifest(licet, path.join(folder, name), { defaults });
}

async function detailsOf(heading: string, cell: string) {
  const { entries, problems } = await read(`file,${heading}\na.png,"${cell.replaceAll('"', '""')}"`);
  return problems[0]?.message ?? entries[0]?.details;
}

describe('a manifest as people save it', () => {
  const excel =
    'Catalogue 2027;;;;\r\n;;;;\r\nFILE;Title;Tags;Use_Cases;Revenue %\r\n;;;;\r\nart\\CAFÉ.png;Café €;red, blue;Games;12,5\r\n';
  const object = {
    File: 'Art/café.png',
    title: 'Café €',
    labels: ['red', 'blue'],
    terms: { useCases: ['Games'], revenue: 12.5 },
  };
  const headings = ['file', 'title', 'tags', 'use cases', 'revenue'];

  it.each<[string, () => string | Buffer | Promise<Buffer>]>([
    ['clean.csv', () => `${headings.join()}\nArt/café.png,Café €,"red, blue",Games,12.5`],
    ['marked.csv', () => `\uFEFF${excel}`],
    ['windows.csv', () => iconv.encode(excel, 'windows-1252')],
    ['unicode.txt', () => iconv.encode(excel.replaceAll(';', '\t'), 'utf-16')],
    ['book.xlsx', () => writeXlsxSheet('Sheet', headings, [['./Art/café.png', 'Café €', 'red;blue', 'Games', 12.5]])],
    ['list.json', () => JSON.stringify([object])],
    ['wrapped.json', () => iconv.encode(JSON.stringify({ assets: [object] }), 'utf-16')],
    ['lines.jsonl', () => `${JSON.stringify(object)}\r\n\r\n`],
  ])('reads %s', async (name, content) => {
    const { entries, problems } = await read(await content(), name);
    expect(problems).toEqual([]);
    expect(entries).toEqual([
      {
        row: expect.any(Number),
        sources: [{ path: expect.stringMatching(/\/cafe?.\.png$/i), byteSize: 1 }],
        details: { title: 'Café €', labels: ['red', 'blue'], useCases: ['Games'], revenue: 12.5 },
      },
    ]);
  });
});

it('clears with an empty cell what an asset can do without, unless an option fills it', async () => {
  const manifest = 'file,title,description,tags,property,visibility,revenue\na.png,,,,,,';
  expect((await read(manifest)).entries[0]?.details).toEqual({ description: '', labels: [], property: null });
  expect((await read('file\na.png')).entries[0]?.details).toEqual({});
  const filled = await read(`${manifest}\na.png,,,,Own,private,`, 'm.csv', { property: 'Given', visibility: 'Public' });
  expect(filled.entries.map(({ details }) => [details.property, details.visibility])).toEqual([
    ['Given', 'Public'],
    ['Own', 'Private'],
  ]);
});

it('tells several files from one with a bar in its name', async () => {
  const { entries } = await read('file\na|b.png\n"a.png | ""a|b.png"""');
  expect(entries.map(({ sources }) => sources.map((file) => path.basename(file.path)))).toEqual([
    ['a|b.png'],
    ['a.png', 'a|b.png'],
  ]);
});

const worldwide = (criteria: string, ...values: string[]) => ({
  territories: [{ name: 'Worldwide', criteria, values }],
});

it.each([
  ['tags', 'Smith, J.; 🐉; 🦊', { labels: ['Smith, J.', '🐉', '🦊'] }],
  ['tags', '"a, b", 12" vinyl\nc', { labels: ['a, b', '12" vinyl', 'c'] }],
  ['tags', 'Fox, fox', 'The tag "fox" is a duplicate.'],
  ['exclusivity', 'non exclusive', { exclusivity: 'Non-exclusive' }],
  ['watermark', 'TRUE', { watermark: true }],
  ['revenue', '7.50 %', { revenue: 7.5 }],
  ['revenue', '1.25E+01', { revenue: 12.5 }],
  ['revenue', '１５％', { revenue: 15 }],
  ['revenue', '1,234', expect.stringContaining('not a percentage')],
  ['revenue', '-5', expect.stringContaining('not a percentage')],
  ['external id', '007', { externalId: '007' }],
  ['external id', '1.23457E+11', expect.stringContaining('lost digits')],
  ['territories', 'worldwide', worldwide('All')],
  ['territories', 'us, Japan, DEU', worldwide('Includes', 'US', 'JP', 'DE')],
  ['territories', 'excludes UK', worldwide('Excludes', 'GB')],
  ['territories', 'Atlantis', expect.stringContaining('not a country')],
  [
    'platforms',
    'Gaming; Stores: includes iOS, Android',
    {
      platforms: [
        { name: 'Gaming', criteria: 'All', values: [] },
        { name: 'Stores', criteria: 'Includes', values: ['iOS', 'Android'] },
      ],
    },
  ],
  ['platforms', 'Gaming: All, Stores: None', expect.stringContaining('Put ";" between entries')],
  ['titel', 'Fox', 'There is no such column. Did you mean "title"?'],
  ['visiblity', 'Public', 'There is no such column. Did you mean "visibility"?'],
  ['path', 'b.png', {}],
  ['File', 'b.png', expect.stringContaining('means the same')],
  ['size', '3 MB', {}],
])('reads %s: %s', async (heading, cell, expected) => {
  expect(await detailsOf(heading, cell)).toEqual(expected);
});

it('names the cause for a file that is no manifest', async () => {
  await expect(read('[\n{"file": "a.png"}\n{"file": "b.png"}]', 'm.json')).rejects.toThrow(/not valid JSON.* line 3/);
  await expect(read('')).rejects.toThrow('The file is empty.');
  expect((await read('picture,title\na.png,Fox')).problems).toMatchObject([
    { message: expect.stringContaining('"file"') },
  ]);
  expect((await read('file,tags\na.png,red\na.png,red,blue')).problems).toMatchObject([{ row: 3 }]);
});

it('reads back any list and any platforms that it wrote', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab ,;|:"[]\n🦊'), maxLength: 6 })
    .map(plainText)
    .filter(Boolean);
  const row = fc.record({
    name: text,
    criteria: fc.constant('Includes' as const),
    values: fc.uniqueArray(text, { minLength: 1, maxLength: 3 }),
  });
  fc.assert(
    fc.property(fc.array(text), fc.array(row, { maxLength: 2 }), (items, rows) => {
      expect(readList(writeList(items))).toEqual(items);
      expect(readPlatforms(writeCoverage(rows))).toEqual(rows);
    }),
    { seed: 11, numRuns: 500 },
  );
});
