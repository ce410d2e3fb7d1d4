import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, it } from 'vitest';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { samplePng } from '../../sdk/examples/sample-files';
import { useServer } from '../../server/test/support/server';
import { workbook } from '../../server/test/support/workbook';
import { FIELDS, headingOf } from '../src/manifest/columns';
import { describeCommands, isBulk, readExample } from './command-tree';
import { lineTo, png, studioAt } from './studio';

const server = useServer();
const GAMES = ['--use-case', 'Games'];

it('makes an asset of each row, sends nothing the second time, and updates only an edited row', async () => {
  const { licet, write, upload, run } = await studioAt(server, { 'in/art/fox.png': png(), 'in/owl.png': png() });
  const terms = await licet.terms.create({ name: 'House rules', content: { text: 'Be kind.' } });
  const header = 'file,title,tags,use cases,property,visibility,external id,revenue,territories,terms of service\n';
  const fox = 'art\\fox.png,Red Fox,"fox, red","games, Apps",Woodland,public,F-1,12.5,"US, JP",house rules\n';
  await write('in/list.csv', `${header}${fox}owl.png,,,Games,woodland,,,,,`);

  const first = await upload('--manifest', 'in/list.csv', '--wait');
  expect(first.results).toEqual([
    { file: 'in/art/fox.png', assetId: expect.any(String), title: 'Red Fox', outcome: 'created' },
    { file: 'in/owl.png', assetId: expect.any(String), title: 'owl', outcome: 'created' },
  ]);
  expect(await licet.assets.get(first.ids[0])).toMatchObject({
    ...{ externalId: 'F-1', labels: ['fox', 'red'], visibility: 'Public', status: 'Published' },
    terms: { useCases: ['Games', 'Apps'], revenue: 12.5, territories: [{ values: ['US', 'JP'] }], tosId: terms.id },
  });
  expect((await licet.properties.list()).results).toHaveLength(1);

  const line = await lineTo(server);
  expect((await upload('--manifest', 'in/list.csv', '--url', line.url)).outcomes).toEqual(['unchanged', 'unchanged']);
  expect(new Set(line.calls.filter((call) => !call.startsWith('GET')))).toEqual(new Set(['POST /assets/lookup']));

  await write('in/list.csv', `${header}${fox}owl.png,Barn Owl,,Games,,,,,,`);
  const { stdout } = await run(['assets', 'upload', '--manifest', 'in/list.csv']);
  expect(stdout).toMatch(
    /updated \(title, property\) +\S+ +Barn Owl +in\/owl.png\n\n0 created, 1 updated, 1 unchanged/,
  );
  expect(await licet.assets.get(first.ids[1])).not.toHaveProperty('property');
});

it('names every bad row and column, and sends nothing', async () => {
  const files = Object.fromEntries([...'abcdef'].map((name) => [`${name}.png`, png()]));
  const { uploadRows, run, count, licet } = await studioAt(server, { ...files, 'copy.png': files['a.png'] });
  const { code, data } = await uploadRows([
    'File,Title,Use Cases,Visibility,External ID,Property,descripton',
    'a.png,Good,Games,,,New,',
    'b.png,No,Gmaes,Secret,,,',
    'c.png,Third,Games,,X-1,,',
    'd.png,Fourth,Games,,X-1,,',
    'copy.png,Other title,Games,,,,',
    'gone.png,Missing,Games,,,,',
    'e.png,No uses,,,,,',
    ',No file,Games,,X-2,,',
    'f.png,#N/A,Games,,,,',
  ]);
  expect(code).toBe(2);
  expect(data.error.problems.map(({ row, column }: Record<string, string>) => `${row ?? ''} ${column}`)).toEqual([
    ...[' descripton', '3 Title', '3 Visibility', '3 Use Cases', '5 External ID'],
    ...['6 File', '7 File', '8 Use Cases', '9 File', '10 Title'],
  ]);
  const { stderr } = await run(['assets', 'upload', '--manifest', 'manifest.csv']);
  expect(stderr).toContain('Row 3, column "Visibility": "Secret" is not one of Private, Public.\n');
  expect(stderr).toContain('manifest.csv has 10 problems, so nothing was sent.');
  expect([await count(), (await licet.properties.list()).hits]).toEqual([0, 0]);
});

it('goes on past rows whose files are bad, and names their rows', async () => {
  const { uploadRows } = await studioAt(server, { 'a.png': png(), 'empty.png': '', 'text.png': 'text', 'b.psd': 'x' });
  const { code, results } = await uploadRows(
    ['file', 'gone.png', 'empty.png', 'text.png', 'b.psd', 'a.png'],
    ...GAMES,
    '--wait',
  );
  expect(code).toBe(1);
  expect(results.map(({ reason, outcome }) => reason ?? outcome)).toEqual([
    'Row 2, column "file": No such file or folder.',
    'Row 3, column "file": The file is empty.',
    expect.stringMatching(/^Row 4, column "file": Rejected: /),
    expect.stringContaining('A PSD needs a picture'),
    'created',
  ]);
});

it('makes a new version of a changed file, and keeps the old one if the new is Rejected', async () => {
  const { licet, uploadRows, write } = await studioAt(server, { 'fox.png': png() });
  const again = (...options: string[]) => uploadRows(['file,external id', 'fox.png,F-1'], ...GAMES, ...options);
  const [id] = (await again('--wait')).ids;
  const repainted = png();
  await write('fox.png', repainted);
  expect(await again()).toMatchObject({ ids: [id], outcomes: ['updated'] });
  expect((await again('--wait')).outcomes).toEqual(['unchanged']);
  expect(await licet.assets.get(id)).toMatchObject({ version: 2, media: [{ byteSize: repainted.length }] });

  await write('fox.png', samplePng().slice(0, 200));
  expect((await again('--wait')).outcomes).toEqual(['failed']);
  const line = await lineTo(server);
  expect((await again('--url', line.url)).results[0].reason).toContain('Rejected');
  expect(line.calls).not.toContain('POST /files/upload');
  expect((await again('--url', line.url, '--retry-rejected', '--wait')).outcomes).toEqual(['failed']);
  expect(line.calls).toContain('POST /files/upload');

  await write('fox.png', repainted);
  expect((await again('--wait')).outcomes).toEqual(['unchanged']);
  expect(await licet.assets.get(id)).toMatchObject({ status: 'Published', version: 2 });
});

it('repairs a Rejected asset, which is then Public as its row asked', async () => {
  const { licet, uploadRows, write } = await studioAt(server, { 'fox.png': 'not a picture' });
  const again = () => uploadRows(['file,external id', 'fox.png,F-1'], ...GAMES, '--public', '--wait');
  const { ids, outcomes } = await again();
  expect(outcomes).toEqual(['failed']);
  await write('fox.png', png());
  expect(await again()).toMatchObject({ code: 0, ids, outcomes: ['updated'] });
  expect(await licet.assets.get(ids[0])).toMatchObject({ status: 'Published', visibility: 'Public' });
});

it('gives external ids to the assets that are there, and tells equal files apart by them', async () => {
  const { upload, uploadRows, count } = await studioAt(server, { 'fox.png': png() });
  const [id] = (await upload('fox.png', ...GAMES)).ids;
  const rows = ['file,external id', 'fox.png,a', 'fox.png,A', 'fox.png,a'];
  const { ids, outcomes } = await uploadRows(rows, ...GAMES);
  expect([ids[0], ids[2], outcomes]).toEqual([id, id, ['updated', 'created', 'unchanged']]);
  expect((await upload('fox.png')).outcomes).toEqual(['unchanged']);
  expect((await uploadRows([...rows, 'fox.png,'], ...GAMES)).outcomes.at(-1)).toBe('created');
  expect((await uploadRows([...rows, 'fox.png,'], ...GAMES)).outcomes).toEqual(Array(4).fill('unchanged'));
  expect(await count()).toBe(3);
});

it('holds several files and a preview in one asset, and leaves an archived one archived', async () => {
  const files = { 'front.png': png(), 'back.png': png(), 'side.png': png(), 'cover.png': png() };
  const { licet, upload, uploadRows, count } = await studioAt(server, files);
  const header = 'file,preview,type,external id,use cases';
  const [id] = (await uploadRows([header, 'front.png | back.png,cover.png,image,K,Games'], '--wait')).ids;
  await licet.assets.archive(id);
  expect(await upload('front.png', 'back.png')).toMatchObject({ ids: [id, id], outcomes: ['unchanged', 'unchanged'] });

  const edited = [header, 'front.png | side.png,cover.png,image,K,Games'];
  expect((await uploadRows(edited, '--wait')).outcomes).toEqual(['updated']);
  expect((await uploadRows(edited)).outcomes).toEqual(['unchanged']);
  const { media, type } = await licet.assets.get(id);
  expect([type, ...media.map((file) => file.filename)]).toEqual(['Image', 'front.png', 'cover.png', 'side.png']);
  expect(await count()).toBe(0);
  expect((await uploadRows(['external id,archived', 'K,no'])).outcomes).toEqual(['updated']);
  expect(await count()).toBe(1);
});

it('checks a type against the files, the use cases and what the operator allows', async () => {
  const { uploadRows } = await studioAt(server, {
    'a.png': png(),
    'b.png': png(),
    'c.zip': await workbook({ Sheet: [['a ZIP file']] }),
  });
  const rows = ['file,type,use cases', 'a.png,audio,Games', 'b.png,Character,Games', 'c.zip,,"Games, Stickers"'];
  expect((await uploadRows(rows, '--wait')).results.map(({ reason, outcome }) => reason ?? outcome)).toEqual([
    expect.stringContaining('The type Audio takes wav.'),
    expect.stringContaining('the operator has switched that type off'),
    'created',
  ]);
  expect((await uploadRows(rows)).outcomes[2]).toBe('unchanged');
  expect((await uploadRows(['file,type,use cases', 'c.zip,Image,Stickers'])).data.error.problems).toMatchObject([
    { column: 'type', message: "The asset's type is Dataset, and cannot be changed." },
    { column: 'use cases', message: expect.stringContaining('Only an Image') },
  ]);
});

it('runs the examples of its page and of --help', async () => {
  const page = await readFile(fromRoot('docs/bulk-upload.md'), 'utf8');
  const blocks = (language: string) =>
    [...page.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, text]) => text);
  const pictures = [
    'artwork/fox.png',
    'artwork/owl.png',
    'artwork/birds/wren.png',
    'knight/front.png',
    'knight/back.png',
  ];
  const files = { 'catalogue.csv': blocks('csv')[0], 'catalogue.json': blocks('json')[0] };
  const { run, cwd, upload } = await studioAt(server, {
    ...files,
    ...Object.fromEntries(pictures.map((name) => [name, png()])),
  });
  const inHelp = describeCommands().flatMap(({ name, examples }) => (isBulk(name) ? examples : []));

  for (const example of [...blocks('sh').join('').trim().split(/\n+/), ...inHelp]) {
    const { args } = readExample(example, expect.fail);
    const isRepeat = inHelp.includes(example) && args[1] === 'export';
    const { code, stderr } = await run(isRepeat ? [...args, '--force'] : args);
    expect({ example, code, stderr }).toEqual({ example, code: 0, stderr: '' });
  }
  expect(JSON.parse(await readFile(path.join(cwd, 'backup/assets.json'), 'utf8'))).toHaveLength(4);
  expect((await upload('--manifest', 'catalogue.csv')).outcomes).toEqual(['unchanged', 'unchanged']);
  for (const field of FIELDS) expect(page).toContain(`| \`${headingOf(field)}\``);
});

it('stops at an external id that a spreadsheet has respelled, which would double its asset', async () => {
  const { uploadRows, count } = await studioAt(server, { 'a.png': png(), 'b.png': png(), 'c.png': png() });
  const { ids } = await uploadRows(['file,external id', 'a.png,007', 'b.png,1002', 'c.png,ART 3'], ...GAMES);

  const respelled = await uploadRows(['file,external id', 'a.png,7', 'b.png,1002.0', 'c.png,art\u00a03'], ...GAMES);
  expect(respelled.data.error.problems).toMatchObject([
    { row: 2, column: 'external id', message: expect.stringContaining('has the id "007", not "7"') },
    { row: 3, message: expect.stringContaining('"1002"') },
    { row: 4, message: expect.stringContaining('"ART 3"') },
  ]);
  expect((await uploadRows(['asset id,external id', `${ids[0]},7`])).code).toBe(2);
  expect(await count()).toBe(3);

  const meant = await uploadRows(['file,external id', 'a.png,007', 'a.png,7', 'b.png,10020'], ...GAMES);
  expect(meant.outcomes).toEqual(['unchanged', 'created', 'created']);
});

it('stops at an external id that a spreadsheet has made a date of', async () => {
  const { uploadRows, upload, write, count } = await studioAt(server, { 'a.png': png(), 'new.png': png() });
  await uploadRows(['file,external id', 'a.png,3-1'], ...GAMES);
  expect((await uploadRows(['file,external id', 'a.png,1-Mar'], ...GAMES)).data.error.problems).toMatchObject([
    { row: 2, message: expect.stringContaining('has the id "3-1", not "1-Mar"') },
  ]);

  // A workbook tells a date from text, so the file need not be known.
  const rows = [
    ['file', 'external id'],
    ['new.png', new Date('2027-03-01')],
    ['new.png', '2027-03-02'],
  ];
  await write('book.xlsx', await workbook({ Art: rows }));
  expect((await upload('--manifest', 'book.xlsx', ...GAMES)).data.error.problems).toMatchObject([
    { row: 2, column: 'external id', message: expect.stringContaining('has made a date of this id') },
  ]);
  expect(await count()).toBe(1);
});

it('names a slip once for all its rows, the files that it misses, and what a column of ids is for', async () => {
  const { run } = await studioAt(server);
  const rows = ['Yes', 'Yes', 'Yes', 'Public', 'Yes'].map((visibility, at) => `${at}.png,${visibility},K-${at}`);
  const { stderr } = await run(['assets', 'upload', '--manifest', '-'], ['file,visibility,SKU', ...rows].join('\n'));
  expect(stderr).toContain('not read: SKU.\nIf one holds your own ids, name it "external id".');
  expect(stderr).toContain('\nRows 2-4, 6, column "visibility": "Yes" is not one of Private, Public.\n');
  expect(stderr).toContain('\nRow 5, column "file": 3.png: No such file or folder.\n');
});

it('gives assets all the terms of a preset, but for those that a row or an option sets', async () => {
  const { licet, upload, uploadRows, json } = await studioAt(server, { 'a.png': png(), 'b.png': png() });
  const rules = await licet.terms.create({ name: 'Rules', content: { text: 'Be kind.' } });
  const strict = await licet.terms.createPreset({
    name: 'Key art',
    terms: { useCases: ['Apps'], revenue: 30, credit: 'By us', tosId: rules.id },
  });
  const plain = await licet.terms.createPreset({ name: 'Plain', terms: { useCases: ['Games'] } });
  const termsOf = async (id: string) => (await licet.assets.get(id)).terms;

  const rows = ['file,revenue', 'a.png,', 'b.png,5'];
  const { ids } = await uploadRows(rows, '--preset', 'key ART');
  expect([await termsOf(ids[0]), await termsOf(ids[1])]).toEqual([strict.terms, { ...strict.terms, revenue: 5 }]);
  expect((await uploadRows(rows, '--preset', 'Key art')).outcomes).toEqual(['unchanged', 'unchanged']);

  await upload('a.png', '--preset', 'Plain');
  await json(['assets', 'update', ids[1], '--preset', 'Plain', '--share', '7']);
  expect([await termsOf(ids[0]), await termsOf(ids[1])]).toEqual([plain.terms, { ...plain.terms, revenue: 7 }]);
  expect(await upload('a.png', '--preset', 'Other')).toMatchObject({
    code: 2,
    data: { error: { message: expect.stringContaining('You have no preset named "Other".') } },
  });
});

it('reads a manifest from a pipe, and its files from the current folder', async () => {
  const { run } = await studioAt(server, { 'a.png': png(), 'b.png': png() });
  const piped = (input: string) => run(['assets', 'upload', '--manifest', '-', ...GAMES], input);
  expect((await piped('file,title\na.png,First')).stdout).toContain('1 created');
  expect((await piped('{"file":"a.png"}\n{"file":"b.png"}\n')).stdout).toContain('1 created, 0 updated, 1 unchanged');
  expect(await piped('')).toMatchObject({ code: 2, stderr: 'Standard input: The file is empty.\n' });
  expect((await run(['assets', 'upload', 'list.csv'])).stderr).toContain('put --manifest before its name');
});
