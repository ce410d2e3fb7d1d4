import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { bundled } from '../../server/test/support/bundled';
import { useServer } from '../../server/test/support/server';
import { describeBytes } from '../src/upload/progress';
import { lineTo, png, studioAt } from './studio';

const server = useServer();
const GAMES = ['--use-case', 'Games'];
const MIB = 1024 * 1024;
const pictures = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`art/${at}.png`, png()]));

it('goes on inside a large file after kill -9, and the asset is then Public', async () => {
  const large = Buffer.concat([png(), randomBytes(17 * MIB)]);
  const { licet, cwd, upload, count } = await studioAt(server, { 'large.png': large });
  const args = ['large.png', ...GAMES, '--public'];
  const offsets: number[] = [];
  const line = await lineTo(server, (call, request) => {
    if (!call.startsWith('PATCH') || offsets.push(Number(request.headers['upload-offset'])) !== 2) return false;
    return killed.kill('SIGKILL');
  });
  const env = { LICET_URL: line.url, LICET_TOKEN: licet.token(), LICET_CONFIG_DIR: cwd };
  const killed = spawn(process.execPath, [await bundled('cli/src/main.ts'), 'assets', 'upload', ...args], { cwd, env });
  expect(await once(killed, 'exit')).toEqual([null, 'SIGKILL']);

  const { ids, outcomes } = await upload(...args, '--wait', '--url', line.url);
  expect([outcomes, offsets, await count()]).toEqual([['created'], [0, 16 * MIB, 16 * MIB], 1]);
  const sha256 = createHash('sha256').update(large).digest('hex');
  expect(await licet.assets.get(ids[0])).toMatchObject({
    status: 'Published',
    visibility: 'Public',
    media: [{ sha256 }],
  });
});

it.each([
  ['its content', ''],
  ['an external id', 'F-1'],
])("doubles no asset known by %s when a killed run's last save lands late", async (_, externalId) => {
  const picture = png();
  const { licet, uploadRows, count } = await studioAt(server, { 'fox.png': picture });
  const { path } = await licet.files.upload(picture, { filename: 'fox.png' });
  const late = {
    type: 'Image' as const,
    title: 'fox',
    externalId,
    newMedia: [{ path }],
    terms: { useCases: ['Games'] },
  };
  const line = await lineTo(server, (call) => call === 'POST /files/upload' && licet.assets.set(late));

  const { ids, outcomes } = await uploadRows(
    ['file,external id', `fox.png,${externalId}`],
    ...GAMES,
    '--public',
    '--url',
    line.url,
  );
  expect([outcomes, await count()]).toEqual([['updated'], 1]);
  expect(await licet.assets.get(ids[0])).toMatchObject({ visibility: 'Public', media: [{ filename: 'fox.png' }] });
});

it('stops with one line when the server goes away, and can be run again', async () => {
  const { run, upload } = await studioAt(server, pictures(6));
  let isBroken = false;
  const line = await lineTo(
    server,
    (call, request) => (isBroken ||= call === 'POST /files/upload') && !!request.socket.destroy(),
  );
  expect(await run(['assets', 'upload', 'art', ...GAMES, '--url', line.url])).toEqual({
    code: 4,
    stdout: '0 created, 0 updated, 0 unchanged, 0 failed, 0 skipped, 6 not done.\n',
    stderr: expect.stringMatching(/^Could not reach .* Once that is mended, run the same command to go on\.\n$/),
  });
  expect(await upload('art', ...GAMES)).toMatchObject({ code: 0, outcomes: Array(6).fill('created') });
});

it('accounts for every file when the token ends halfway', async () => {
  const { upload } = await studioAt(server, pictures(3));
  const line = await lineTo(server, (_call, request) => {
    if (line.calls.slice(0, -1).includes('POST /assets/set')) request.headers.authorization = 'Bearer ended';
  });
  const { code, outcomes, results } = await upload('art', ...GAMES, '--concurrency', '1', '--url', line.url);
  expect([code, ...outcomes]).toEqual([3, 'created', 'failed', 'failed']);
  expect(results[2].reason).toBe('The run stopped before this file was done.');
});

it('waits out a rate limit, and shows its progress on a terminal only', async () => {
  const { run } = await studioAt(server, pictures(2));
  let refusals = 3;
  const line = await lineTo(server, (call, _request, response) => {
    return (
      call === 'POST /assets/set' &&
      refusals-- > 0 &&
      !!response.writeHead(429, { 'retry-after': '0' }).end('Slow down')
    );
  });
  const args = ['assets', 'upload', 'art', ...GAMES, '--concurrency', '1', '--url', line.url];
  const { code, stdout, stderr } = await run(args, undefined, { columns: 100 });
  expect([code, stdout]).toEqual([0, expect.stringContaining('2 created')]);
  expect(stderr).toMatch(/Uploading 0 of 2 · \d+ B of \d+ B · [\d.]+ k?B\/s · \d+ s left/);
  expect((await run(args)).stderr).toBe('');
  expect([0, 999, 999_999, 2 ** 31].map(describeBytes)).toEqual(['0 B', '999 B', '1 MB', '2.15 GB']);
});
