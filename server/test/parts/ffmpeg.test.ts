import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { beforeAll, expect, it, vi } from 'vitest';
import { findProgram } from '../../../scripts/lib/programs.mjs';
import { submit } from '../support/deals';
import { bytesOf, fileOf, picture } from '../support/files';
import { wavOf } from '../support/media';
import { type Person, signUp } from '../support/people';
import { statusOf } from '../support/requests';
import { useServer } from '../support/server';

const program = findProgram('ffmpeg') ?? 'ffmpeg';
const server = useServer({ env: { FFMPEG_PATH: program } });
let owner: Person;
let video: Buffer;

const scratch = (name: string) => join(server.dataDir, name);
const ffmpeg = (...args: string[]) => promisify(execFile)(program, ['-y', ...args], { encoding: 'buffer' });
const load = async (url: string | undefined) => bytesOf(await fetch(url ?? ''));
const submitVideo = (bytes: Buffer, input = {}) =>
  submit(server, owner, fileOf(bytes, 'film.mp4'), { type: 'Video', visibility: 'Public', ...input });

async function remuxed(...options: string[]) {
  await ffmpeg('-i', scratch('film.mp4'), '-c', 'copy', ...options, scratch('copy.mp4'));
  return readFile(scratch('copy.mp4'));
}

/** What ffmpeg says of a clip, and its first frame if it has one. */
async function opened(url: string | undefined) {
  await writeFile(scratch('clip.mp4'), await load(url));
  const outputs = ['-map', '0:v?', '-map', '0:a?', '-f', 'null', '-'];
  const report = (await ffmpeg('-i', scratch('clip.mp4'), ...outputs)).stderr.toString();
  const frame = async () =>
    (await ffmpeg('-i', scratch('clip.mp4'), '-frames:v', '1', '-c:v', 'png', '-f', 'image2pipe', '-')).stdout;
  return { report, frame };
}

const isFlat = async (image: Buffer) => (await sharp(image).stats()).channels[0].stdev < 2;

beforeAll(async () => {
  owner = await signUp(server);
  await ffmpeg(
    ...['-f', 'lavfi', '-i', 'color=teal:s=800x400:r=5:d=12', '-f', 'lavfi', '-i', 'sine=d=12:r=8000'],
    ...['-preset', 'ultrafast', '-metadata', 'title=Unreleased', '-metadata', 'location=+51.5-000.1/'],
    ...['-movflags', '+faststart', scratch('film.mp4')],
  );
  video = await readFile(scratch('film.mp4'));
});

it('gives audio a picture of its loudness, and a clip of its first 30 seconds', async () => {
  const asset = await submit(server, owner, fileOf(wavOf(40), 'tone.wav'), { type: 'Audio' });
  expect(asset.media).toMatchObject([{ durationSeconds: 40 }]);
  const waveform = await load(asset.previews.lg);
  const strip = (left: number) => sharp(waveform).extract({ left, top: 150, width: 200, height: 60 }).toBuffer();
  expect([await isFlat(await strip(60)), await isFlat(await strip(380))]).toEqual([true, false]);
  expect((await opened(asset.media[0].clipUrl)).report).toMatch(/Duration: 00:00:30/);
});

it('gives video a poster and a short clip without its metadata, which takes a Range', async () => {
  const asset = await submitVideo(video);
  expect(asset.media).toMatchObject([{ width: 800, height: 400, durationSeconds: expect.closeTo(12, 0) }]);
  expect(await sharp(await load(asset.previews.lg)).metadata()).toMatchObject({ format: 'webp', width: 650 });
  const { report } = await opened(asset.media[0].clipUrl);
  expect(report).toMatch(/Duration: 00:00:10.*Video: h264.*Audio: aac/s);
  expect(report).not.toMatch(/Unreleased|location/);
  expect(await statusOf(asset.media[0].clipUrl, { headers: { range: 'bytes=10-19' } })).toBe(206);
});

it('shows a video upright that a phone recorded on its side', async () => {
  const turned = Buffer.from(video);
  const matrix = turned.indexOf('tkhd') + 44;
  [0, 0x10000, 0, -0x10000, 0].forEach((value, index) => turned.writeInt32BE(value, matrix + index * 4));
  const asset = await submitVideo(turned);
  expect(asset.media).toMatchObject([{ width: 400, height: 800 }]);
  for (const image of [await load(asset.previews.lg), await (await opened(asset.media[0].clipUrl)).frame()]) {
    expect(await sharp(image).metadata()).toMatchObject({ width: 326, height: 650 });
  }
});

it('measures a fragmented video, and rejects one that is cut off wherever its index is', async () => {
  const fragmented = await remuxed('-movflags', 'frag_keyframe+empty_moov');
  expect((await submitVideo(fragmented)).media[0].durationSeconds).toBeCloseTo(12, 0);
  const openEnded = Buffer.from(video);
  openEnded.writeUInt32BE(0, video.indexOf('mdat') - 4);
  for (const whole of [video, openEnded, fragmented, await remuxed()]) {
    const asset = await submitVideo(whole.subarray(0, whole.length * 0.7));
    expect(asset.rejection).toEqual({ reason: 'unreadable', message: expect.stringContaining('cut off') });
  }
  expect((await submitVideo(await remuxed('-vn'))).rejection?.message).toMatch(/holds no video/);
});

it('publishes a video that cannot be decoded with its preview image, and says why it has no clip', async () => {
  const scrambled = Buffer.from(video).fill(0xff, video.indexOf('mdat') + 4);
  const bare = await submitVideo(scrambled);
  expect(bare).toMatchObject({ status: 'Published', media: [{ previewNote: expect.stringContaining('decoded') }] });
  expect([bare.previews.lg, bare.media[0].clipUrl]).toEqual([undefined, undefined]);

  const { path } = await owner.files.upload(await picture());
  await owner.assets.set({ id: bare.id, newMedia: [{ path, type: 'Preview' }] });
  await server.settle();
  const { previews, media } = await owner.assets.get(bare.id);
  expect(previews.lg).toContain(media[1].id);
});

it('serves a clip only where the preview is served, and with the watermark once that is on', async () => {
  const { id, media, previews } = await submitVideo(video);
  const { clipUrl } = media[0];
  expect(await isFlat(await (await opened(clipUrl)).frame())).toBe(true);

  await owner.assets.set({ id, watermark: true });
  await server.settle();
  expect(await isFlat(await (await opened(clipUrl)).frame())).toBe(false);
  expect(await isFlat(await load(previews.lg))).toBe(false);

  const hidden = await owner.assets.set({ id, visibility: 'Private' });
  expect([await statusOf(clipUrl), await statusOf(hidden.media[0].clipUrl)]).toEqual([404, 200]);
});

it('publishes a picture while slow videos are being worked on', async () => {
  const tool = server.services.ffmpeg;
  if (!tool) throw new Error('ffmpeg was not found.');
  let finish = () => {};
  const held = new Promise<void>((resolve) => (finish = resolve));
  const run = tool.run.bind(tool);
  const slow = vi.spyOn(tool, 'run').mockImplementation((...args) => held.then(() => run(...args)));
  const add = async (type: 'Video' | 'Image', file: File) => {
    const newMedia = [{ path: (await owner.files.upload(file)).path }];
    return owner.assets.set({ type, title: 'In a queue', newMedia, terms: { useCases: ['Games'] } });
  };
  try {
    for (const name of ['one.mp4', 'two.mp4']) await add('Video', fileOf(video, name));
    await expect.poll(() => slow.mock.calls.length, { timeout: 60_000 }).toBe(2);
    const { id } = await add('Image', await picture());
    await expect.poll(async () => (await owner.assets.get(id)).status, { timeout: 60_000 }).toBe('Published');
  } finally {
    finish();
    await server.settle();
  }
});
