import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { missingPart } from '../platform/outages';
import { findFfmpeg } from './ffmpeg';

it.each([
  ['av_interleaved_write_frame(): No space left on device', 1, 'disk space'],
  ['Error writing trailer of clip.mp4: No space left on device', 0, 'disk space'],
  ['    title           : No space left on device', 1, undefined],
])('tells a full disk from a file that speaks of one: %s', async (line, exitCode, part) => {
  const folder = await mkdtemp(join(tmpdir(), 'licet-ffmpeg-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'ffmpeg'), `#!/bin/sh\necho '${line}' >&2\nexit ${exitCode}\n`, { mode: 0o700 });
  const ffmpeg = await findFfmpeg(join(folder, 'ffmpeg'));
  expect(await ffmpeg?.run([], []).then(() => 'succeeded', missingPart)).toBe(part);
});
