import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { samplePng } from '../../sdk/examples/sample-files';
import { useServer } from '../../server/test/support/server';
import type { UploadResult } from '../src/upload/results';
import { studioAt } from './studio';
import { folderWith } from './support';

const server = useServer();

let width = 20;
/** No two are alike. */
const png = () => samplePng(width++, 20);
const byName = (results: UploadResult[], field: keyof UploadResult) =>
  Object.fromEntries(results.map((result) => [path.basename(result.file), result[field]]));

describe('assets upload', () => {
  it('puts assets in the named property, which it makes once', async () => {
    const { json } = await studioAt(server);
    const folder = await folderWith({ 'Fox.png': png() });
    const upload = async (...options: string[]) =>
      (await json(['assets', 'upload', folder, '--use-case', 'Games', ...options])).data.results[0];
    const propertyOf = async (id: string) => (await json(['assets', 'get', id])).data.property.name;

    const { assetId } = await upload('--property', 'Woodland');
    expect((await upload('--property', ' woodland')).outcome).toBe('unchanged');
    expect((await upload('--property', 'Meadow', '--dry-run')).outcome).toBe('updated');
    expect(await propertyOf(assetId)).toBe('Woodland');
    expect((await upload('--property', 'MEADOW')).outcome).toBe('updated');
    expect(await propertyOf(assetId)).toBe('MEADOW');
  });

  it('publishes a folder, and then changes only what differs', async () => {
    const { json, licet } = await studioAt(server);
    const odd = '龍 "café" 100% #1.PNG';
    const junk = { '.DS_Store': 'x', 'deep/Thumbs.db': 'x', '._Oz.png': 'x' };
    const folder = await folderWith({ 'Oz.png': png(), [`deep/er/${odd}`]: png(), ...junk });
    const upload = (...options: string[]) => json(['assets', 'upload', folder, ...options]);

    const first = await upload('--use-case', 'games', '--wait');
    expect(first).toMatchObject({ code: 0, data: { skipped: 3 } });
    expect(first.data.results).toEqual([
      { file: path.join(folder, 'Oz.png'), assetId: expect.any(String), title: 'Oz.png', outcome: 'created' },
      {
        file: path.join(folder, 'deep/er', odd),
        assetId: expect.any(String),
        title: '龍 "café" 100% #1',
        outcome: 'created',
      },
    ]);
    const stored = () => licet.assets.get(first.data.results[1].assetId);
    expect(await stored()).toMatchObject({ status: 'Published', visibility: 'Private', media: [{ filename: odd }] });

    const all = (outcome: string) => first.data.results.map((result: UploadResult) => ({ ...result, outcome }));
    expect((await upload('--use-case', 'Games')).data.results).toEqual(all('unchanged'));
    expect((await upload('--public', '--dry-run')).data.results).toEqual(all('updated'));
    expect((await stored()).visibility).toBe('Private');
    expect((await upload('--public')).data.results).toEqual(all('updated'));
    expect((await upload('--use-case', 'Games', '--use-case', 'Apps')).data.results).toEqual(all('updated'));
    expect((await upload('--use-case', 'Apps', '--use-case', 'Games')).data.results).toEqual(all('unchanged'));
    expect((await stored()).visibility).toBe('Public');
    expect((await stored()).terms.useCases.sort()).toEqual(['Apps', 'Games']);
    expect((await licet.assets.searchOwned()).hits).toBe(2);
  });

  it('goes on past bad files, and lists each with its reason', async () => {
    const { json, run } = await studioAt(server);
    const bad = {
      'empty.png': '',
      'notes.txt': 'text',
      'text.png': 'not an image',
      'cut.png': samplePng().slice(0, 200),
    };
    const folder = await folderWith({ ...bad, 'good.png': png() });
    const command = ['assets', 'upload', folder, path.join(folder, 'missing.png'), '--use-case', 'Games', '--wait'];

    const { code, data } = await json(command);
    expect(code).toBe(1);
    expect(byName(data.results, 'reason')).toEqual({
      'good.png': undefined,
      'cut.png': expect.stringContaining('Rejected'),
      'text.png': expect.stringContaining('text.png'),
      'empty.png': 'The file is empty.',
      'notes.txt': expect.stringContaining('not an accepted file type'),
      'missing.png': 'No such file or folder.',
    });

    const again = await run(command);
    expect(again.code).toBe(1);
    expect(again.stdout).toContain('empty.png: The file is empty.');
    expect(again.stdout).toContain('0 created, 0 updated, 1 unchanged, 5 failed, 0 skipped.');
  });

  it('makes one asset of two copies', async () => {
    const { json, licet } = await studioAt(server);
    const image = png();
    const folder = await folderWith({ 'one.png': image, 'two.png': image });
    const { data } = await json(['assets', 'upload', folder, '--use-case', 'Games', '--public']);
    expect(byName(data.results, 'outcome')).toEqual({ 'one.png': 'created', 'two.png': 'unchanged' });
    expect((await licet.assets.searchOwned()).results).toMatchObject([
      { id: data.results[1].assetId, visibility: 'Public' },
    ]);
  });

  it('changes nothing on a dry run, or when the use case is unknown or missing', async () => {
    const { json, run, licet } = await studioAt(server);
    const upload = ['assets', 'upload', await folderWith({ 'harbour.png': png() })];
    expect(await json([...upload, '--use-case', 'Games', '--dry-run'])).toMatchObject({
      code: 0,
      data: { dryRun: true, results: [{ assetId: null, title: 'harbour', outcome: 'created' }] },
    });
    expect(await run([...upload, '--use-case', 'Gmaes'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Games, Apps'),
    });
    expect(await run(upload)).toMatchObject({ code: 2, stderr: expect.stringContaining('--use-case') });
    expect((await licet.assets.searchOwned()).hits).toBe(0);
  });
});
