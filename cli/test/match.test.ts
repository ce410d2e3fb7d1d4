import type { Asset } from '@licet/sdk';
import sharp from 'sharp';
import stringWidth from 'string-width';
import { beforeAll, expect, it } from 'vitest';
import { submit } from '../../server/test/support/deals';
import { fileOf } from '../../server/test/support/files';
import { type Person, signUp } from '../../server/test/support/people';
import { painting } from '../../server/test/support/pictures';
import { useServer } from '../../server/test/support/server';
import { startSite } from '../../server/test/support/site';
import { describeCommands, readExample } from './command-tree';
import { quickTerminal, terminalOf } from './support';

const server = useServer({ env: { LICET_MATCHING: 'on', LICET_OUTBOUND_ALLOW: '127.0.0.1', FFMPEG_PATH: 'off' } });

let finder: Person, asset: Asset, copy: Buffer;

beforeAll(async () => {
  finder = await signUp(server);
  const original = await painting(1);
  asset = await submit(server, await signUp(server), fileOf(original, 'dusk.jpg'), { visibility: 'Public' });
  copy = await sharp(original).extract({ left: 100, top: 50, width: 400, height: 400 }).flop().png().toBuffer();
});

const { examples } = describeCommands().find(({ name }) => name === 'match')!;

it.each(examples)('%s names the asset, for a person and for a script', async (example) => {
  const site = await startSite({ '/': '<img src=/copy>', '/copy': copy });
  const terminal = await terminalOf(server, finder, { 'screenshot.png': copy });
  const args = readExample(example, () => site.origin).args.filter((word) => word !== '--json');

  const matches = [{ asset: { id: asset.id }, matchScore: expect.any(Number), verdict: 'match' }];
  const results = args.slice(1).map((input) => ({ input, matches }));
  expect(await terminal.json(args)).toMatchObject({ code: 0, data: { results } });

  const { code, stdout } = await terminal.run(args, undefined, { columns: 80 });
  expect([code, stdout]).toEqual([0, expect.stringMatching(new RegExp(`match[^]*${asset.id}[^]*mirrored`))]);
  expect(stdout.split('\n').filter((line) => stringWidth(line) > 80)).toEqual([]);
});

it('goes on after a bad input, says why each failed, and keeps no upload', async () => {
  const sound = Buffer.from(`RIFF\x24\0\0\0WAVEfmt ${'\0'.repeat(64)}`, 'latin1');
  const site = await startSite({ '/': '<audio src=/song></audio><img src=/copy>', '/song': sound, '/copy': copy });
  const files = { 'a/copy.png': copy, 'new.jpg': await painting(2), 'words.png': 'Words', 'empty.png': '' };
  const terminal = await terminalOf(server, finder, { ...files, 'song.wav': sound });
  const failures = {
    'missing.png': 'No such file',
    a: 'It is a folder',
    'empty.png': 'is empty',
    'words.png': 'not a picture',
    'song.wav': 'no ffmpeg',
    [`${site.origin}/gone`]: 'This link is dead',
    [`ftp://127.0.0.1:${site.port}/`]: 'https://',
  };
  const inputs = [...Object.keys(failures), 'a/copy.png', site.origin, 'new.jpg'];

  const { code, data } = await terminal.json(['match', ...inputs]);
  expect(code).toBe(1);
  expect(data.results).toMatchObject([
    ...Object.entries(failures).map(([input, why]) => ({ input, error: { message: expect.stringContaining(why) } })),
    { matches: [{ verdict: 'match' }] },
    { matches: [{ verdict: 'match', page: { searched: 1, unsearched: 1 } }] },
    { matches: [] },
  ]);
  expect(data.results.at(-1)).toEqual({ input: 'new.jpg', matches: [] });
  expect((await finder.files.getUsage()).storedBytes).toBe(0);

  expect(await terminal.run(['match', 'new.jpg', 'missing.png'])).toEqual({
    code: 1,
    stdout: 'new.jpg\nNo matches.\n\nmissing.png\nNot searched: No such file or folder.\n',
    stderr: '1 of 2 could not be searched.\n',
  });
});

it('stops at a token that is refused', async () => {
  const terminal = await quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: 'stale' }, { 'copy.png': copy });
  expect(await terminal.json(['match', 'copy.png'])).toMatchObject({ code: 3, data: { error: {} } });
});
