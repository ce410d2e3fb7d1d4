import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { samplePng } from '../../sdk/examples/sample-files';
import { bundled } from '../../server/test/support/bundled';
import { dealIn, publish } from '../../server/test/support/deals';
import { signUp } from '../../server/test/support/people';
import { useServer } from '../../server/test/support/server';
import { folderWith, terminalOf } from './support';

const server = useServer();

it('sets and clears every field and term of an asset, and changes nothing that is left out', async () => {
  const owner = await signUp(server);
  const [{ id }, parent] = [await publish(server, owner), await publish(server, owner)];
  const rules = await owner.terms.create({ name: 'Artwork rules', content: { text: 'Do not recolor it.' } });
  const platforms = [{ name: 'Gaming', criteria: 'Includes', values: ['PC'] }];
  const { json } = await terminalOf(server, owner, { 'terms.json': JSON.stringify({ platforms, revenue: 1 }) });
  const update = (options: string) => json(['assets', 'update', id, ...options.split(' ').filter(Boolean)]);

  const { data: full } = await update(
    `--title Harbour --description Dusk --external-id ART-1 --tag sea --tag 🐉 --property Coast --parent ${parent.id} ` +
      '--visibility private --watermark --use-case Apps --share 17.5 --exclusivity exclusive --except-territory jp ' +
      `--credit Studio --evaluation-approval --terms-of-service ${rules.id} --terms terms.json`,
  );
  expect(full).toMatchObject({
    ...{
      title: 'Harbour',
      description: 'Dusk',
      externalId: 'ART-1',
      labels: ['sea', '🐉'],
      property: { name: 'Coast' },
    },
    ...{ parentAssetId: parent.id, visibility: 'Private', watermark: true },
    terms: {
      ...{ useCases: ['Apps'], revenue: 17.5, exclusivity: 'Exclusive', credit: 'Studio', platforms },
      ...{ territories: [{ criteria: 'Excludes', values: ['JP'] }], evaluationNeedsApproval: true, tosId: rules.id },
    },
  });
  expect((await json(['assets', 'list', '--external-id', 'ART-1'])).data.results).toMatchObject([{ id }]);

  const { data: edited } = await update('--share 0 --add-tag SEA --add-tag boat --remove-tag 🐉');
  const { title, description, externalId, property, visibility, watermark } = full;
  expect(edited).toMatchObject({ title, description, externalId, property, visibility, watermark });
  expect([edited.labels, edited.terms]).toEqual([['sea', 'boat'], { ...full.terms, revenue: 0 }]);

  expect((await update(`--property Stale --revision ${full.revision}`)).data.error.code).toBe('stale-revision');
  expect((await owner.properties.list()).results).toMatchObject([{ name: 'Coast' }]);
  expect([(await update('')).code, (await update('--credit Me --clear credit')).code]).toEqual([2, 2]);
  expect((await json(['assets', 'update', 'mistyped-id', '--title', 'New'])).data.error.code).toBe('not-found');

  const fields = 'description external-id tags property parent platforms territories credit terms-of-service';
  const { data: bare } = await update(`${fields.replace(/\S+/g, '--clear $&')} --no-evaluation-approval`);
  expect(bare).toMatchObject({ title, description: '', labels: [] });
  expect(bare.terms).toMatchObject({ platforms: [], territories: [], credit: '', evaluationNeedsApproval: false });
  expect([bare.externalId, bare.property, bare.parentAssetId, bare.terms.tosId].filter(Boolean)).toEqual([]);
});

it('downloads the newest files for the owner and the licensed ones for a licensee, keeping two of one name', async () => {
  const { owner, creator, asset, license } = await dealIn(server, 'Prototype');
  const picture = samplePng(33, 20);
  const second = await owner.files.upload(new File([picture], 'PICTURE.png'));
  await owner.assets.set({ id: asset.id, newMedia: [{ path: second.path }] });
  await server.settle();
  const [studio, maker] = [await terminalOf(server, owner), await terminalOf(server, creator)];
  const download = ['assets', 'download', asset.id];

  await studio.run([...download, '--folder', 'art/new']);
  expect(await readFile(path.join(studio.cwd, 'art/new/PICTURE (2).png'))).toEqual(Buffer.from(picture));
  const first = [{ file: 'picture.png', sha256: asset.media[0].sha256 }];
  expect((await studio.json([...download, '--asset-version', '1'])).data.results).toMatchObject(first);
  expect((await maker.json(download)).data.results).toMatchObject(first);
  expect([(await maker.run(download)).code, (await maker.run([...download, '--force'])).code]).toEqual([2, 0]);

  await owner.licenses.setStatus(license.id, { status: 'Revoked' });
  expect(await maker.run([...download, '--force'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('revoked'),
  });
});

it('leaves no part of a download behind at Ctrl-C', async () => {
  const stalled = createServer((request, response) => {
    const link = { url: `http://${request.headers.host}/file`, filename: 'a.pdf', byteSize: 9, sha256: 'a'.repeat(64) };
    if (request.url === '/file') response.write('%PDF');
    else response.setHeader('x-request-id', '1').end(JSON.stringify(link));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void stalled.close().closeAllConnections());
  await once(stalled, 'listening');
  const address = stalled.address();
  const env = { LICET_URL: `http://127.0.0.1:${typeof address === 'object' && address?.port}`, LICET_TOKEN: 'any' };
  const cwd = await folderWith();

  const cli = spawn(process.execPath, [await bundled('cli/src/main.ts'), 'licenses', 'schedule-a', 'id'], { cwd, env });
  onTestFinished(() => void cli.kill());
  await expect.poll(() => readdir(cwd)).toHaveLength(1);
  cli.kill('SIGINT');
  expect([(await once(cli, 'exit'))[0], await readdir(cwd)]).toEqual([130, []]);
});
