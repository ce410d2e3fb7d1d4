import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Asset } from '@licet/sdk';
import { expect, it } from 'vitest';
import { readTable } from '../../common/spreadsheets/read-table';
import { publish, submit } from '../../server/test/support/deals';
import { bytesOf, fileOf } from '../../server/test/support/files';
import { useServer } from '../../server/test/support/server';
import { lineTo, png, studioAt } from './studio';

const server = useServer();

/** A catalogue as the form makes it, with all that a spreadsheet could spoil. */
async function awkwardStudio() {
  const studio = await studioAt(server);
  const { licet } = studio;
  const sent = async (name: string) => (await licet.files.upload(fileOf(png(), name))).path;
  const [property, terms] = [
    await licet.properties.create({ name: '+007' }),
    await licet.terms.create({ name: 'Rules', content: { text: 'Be kind.' } }),
  ];
  await publish(server, licet, {
    ...{ title: '=SUM(A1)', externalId: '00123', propertyId: property.id, watermark: true },
    description: 'One, "two";\r\nthree\u0001 🐉',
    labels: ['a, b', '007', '🦊', 'x|y', '"q"'],
    terms: {
      ...{ useCases: ['Games', 'Film & Video'], revenue: 0.5, credit: "'-Studio", tosId: terms.id },
      platforms: [{ name: 'Stores: mobile', criteria: 'Includes', values: ['iOS, iPadOS'] }],
      territories: [{ name: 'Worldwide', criteria: 'Excludes', values: ['NO', 'NA'] }],
    },
  });
  const names = ['龍 "café" | 1.PNG', 'same.png', 'same.png'];
  const newMedia = [];
  for (const name of names) newMedia.push({ path: await sent(name) });
  const several = await publish(server, licet, {
    title: '1e5',
    newMedia: [...newMedia, { type: 'Preview', path: await sent('same.png') }],
  });
  await licet.assets.archive(several.id);
  return studio;
}

it('writes each format so that it imports back unchanged, with no files on disk', async () => {
  const { licet, json, upload, cwd } = await awkwardStudio();
  const twin = fileOf(png(), 'twin.png');
  await Promise.all(
    [twin, twin, fileOf('text', 'bad.png')].map((file, at) => submit(server, licet, file, { title: `Copy ${at}` })),
  );
  await server.settle();

  const line = await lineTo(server);
  for (const file of ['out.csv', 'out.XLSX', 'out.json']) {
    expect(await json(['assets', 'export', file])).toEqual({
      code: 0,
      data: { file, assets: 4, rejected: 1, failed: [] },
    });
    expect(await upload('--manifest', file, '--url', line.url)).toMatchObject({
      code: 0,
      outcomes: Array(4).fill('unchanged'),
    });
  }
  expect(line.calls).not.toContain('POST /assets/set');
  const { headings, rows } = await readTable(await readFile(path.join(cwd, 'out.XLSX')), {
    knownHeadings: ['file'],
    maxRows: 9,
  });
  expect(['title', 'external id'].map((name) => rows[0].cells[headings.indexOf(name)])).toEqual(['=SUM(A1)', '00123']);
  expect(await readFile(path.join(cwd, 'out.csv'), 'utf8')).toContain(`"'=SUM(A1)"`);
  expect((await json(['assets', 'export', 'out.csv'])).data.error.message).toContain('--force');
  expect((await json(['assets', 'export', 'out.txt'])).code).toBe(2);
});

it('takes edits to an export, and never a file of the same name from elsewhere', async () => {
  const { licet, run, upload, write, cwd } = await studioAt(server, { 'picture.png': png() });
  const original = fileOf(png(), 'picture.png');
  const { id } = await submit(server, licet, original);
  await server.settle();
  await run(['assets', 'export', 'out.json']);
  const [row] = JSON.parse(await readFile(path.join(cwd, 'out.json'), 'utf8'));
  const edit = async (changes: object) => {
    await write('out.json', JSON.stringify([{ ...row, ...changes }]));
    return (await upload('--manifest', 'out.json', '--wait')).results[0];
  };

  expect(await edit({ assetId: undefined })).toMatchObject({ assetId: id, outcome: 'unchanged' });
  await write('same.png', await bytesOf(original));
  await write('out.json', JSON.stringify([row, { file: 'same.png', title: 'A second row' }]));
  expect((await upload('--manifest', 'out.json')).data.error.problems).toMatchObject([{ row: 2, column: 'file' }]);
  expect((await edit({ title: 'Renamed', externalId: 'N-1' })).outcome).toBe('updated');
  expect(await licet.assets.get(id)).toMatchObject({ title: 'Renamed', externalId: 'N-1', version: 1 });
  expect((await edit({ file: 'pictrue.png' })).reason).toContain('No such file');
  expect((await edit({ file: 'picture.png' })).outcome).toBe('updated');
  expect((await licet.assets.get(id)).version).toBe(2);
});

it('copies a catalogue to another account with --with-files, and spares a file that was edited', async () => {
  const from = await awkwardStudio();
  const to = await studioAt(server);
  await to.licet.terms.create({ name: 'Rules', content: { text: 'Be kind.' } });
  const manifest = path.join(from.cwd, 'backup/assets.json');
  expect((await from.json(['assets', 'export', manifest, '--with-files'])).code).toBe(0);

  const original = await from.upload('--manifest', manifest);
  expect(original.outcomes).toEqual(['unchanged', 'unchanged']);
  const copy = await to.upload('--manifest', manifest, '--wait');
  expect(copy.outcomes).toEqual(['created', 'created']);
  expect((await to.upload('--manifest', manifest)).outcomes).toEqual(['unchanged', 'unchanged']);
  const essence = ({ title, externalId, labels, terms, media, property, archivedAt }: Asset) => [
    ...[title, externalId, labels, { ...terms, tosId: Boolean(terms.tosId) }, property?.name, Boolean(archivedAt)],
    media.map(({ type, sha256 }) => type + sha256),
  ];
  for (const at of [0, 1]) {
    expect(essence(await to.licet.assets.get(copy.ids[at]))).toEqual(
      essence(await from.licet.assets.get(original.ids[at])),
    );
  }

  const { file } = original.results[0];
  await from.write(path.relative(from.cwd, file), 'edited');
  const again = await from.json(['assets', 'export', 'backup/again.csv', '--with-files']);
  expect(again).toMatchObject({ code: 1, data: { failed: [{ reason: expect.stringContaining('--force') }] } });
  expect(await readFile(file, 'utf8')).toBe('edited');
});
