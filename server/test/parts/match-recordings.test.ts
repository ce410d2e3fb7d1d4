import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { findProgram } from '../../../scripts/lib/programs.mjs';
import { FfmpegFailure, findFfmpeg } from '../../src/adapters/ffmpeg';
import { hillsFilm } from '../../src/demo/media/hills';
import { musicBoxWaltz } from '../../src/demo/media/music-box';
import { stillsOf } from '../../src/features/match/recordings/decode';
import { survey } from '../../src/features/match/recordings/survey';
import { searchFile } from '../../src/features/match/search-file';
import { present } from '../../src/platform/collections';
import { KEYFRAMES } from '../../src/platform/matching/video/register-video';
import { submit } from '../support/deals';
import { bytesOf, fileOf } from '../support/files';
import { type Person, signUp } from '../support/people';
import { painting } from '../support/pictures';
import { useServer } from '../support/server';
import { asWav, tune, TUNE_RATE } from '../support/sounds';
import { letter } from '../support/takedowns';

const program = findProgram('ffmpeg') ?? 'ffmpeg';
const server = useServer({ env: { FFMPEG_PATH: program, LICET_MATCHING: 'on' } });
let owner: Person;
const ids = { song: '', film: '', poster: '' };

const scratch = (name: string) => join(server.dataDir, name);
const read = (name: string) => readFile(scratch(name));
const save = (name: string, bytes: Buffer | string) => writeFile(scratch(name), bytes).then(() => name);
const search = (name: string) => searchFile(server.services, scratch(name), () => undefined);
const tool = () => present(server.services.ffmpeg, 'ffmpeg');
const shiftOf = ({ originalStartMs = NaN, copyStartMs = NaN }) => (originalStartMs - copyStartMs) / 1000;

/** Answers the name of the file that it made, which is the command's last word. */
async function ffmpeg(command: string) {
  const words = command.split(' ');
  await promisify(execFile)(program, ['-y', ...words], { cwd: server.dataDir });
  return words[words.length - 1];
}

async function register(name: string, type: 'Audio' | 'Video' | 'Image') {
  const asset = await submit(server, owner, fileOf(await read(name), name), { type });
  expect(asset.status).toBe('Published');
  return asset.id;
}

async function matchesOf(name: string) {
  return (await search(name)).matches.filter(({ score }) => score >= 0.7);
}

/** Eight seconds of panning over a painting, with a tune. */
async function film(seed: number, name: string) {
  await save('scenery.jpg', await painting(seed, 1280, 720));
  await save('score.wav', asWav(tune(seed, 8)));
  const pan = 'loop=63:1,setpts=N/8/TB,crop=320:180:n*15:n*8';
  return ffmpeg(`-r 8 -i scenery.jpg -i score.wav -vf ${pan} -pix_fmt yuv420p -preset ultrafast ${name}`);
}

beforeAll(async () => {
  owner = await signUp(server);
  ids.song = await register(await save('song.wav', asWav(tune(1, 30))), 'Audio');
  ids.film = await register(await film(2, 'film.mp4'), 'Video');
  ids.poster = await register(await save('poster.jpg', await painting(3)), 'Image');
});

describe('sound', () => {
  it.each([
    ['MP3 with cover art', '-i poster.jpg -map 0 -map 1 -c:v copy -ar 22050 -b:a 64k copy.mp3'],
    ['M4A with cover art', '-i poster.jpg -map 0 -map 1 -c:v copy -disposition:v attached_pic copy.m4a'],
    ['AAC behind a long tag', `-write_id3v2 1 -metadata comment=${'la'.repeat(3000)} copy.aac`],
    ['Ogg Vorbis', '-af volume=-30dB copy.ogg'],
    ['Opus', 'copy.opus'],
    ['FLAC in 5.1', '-ac 6 copy.flac'],
    ['AIFF', '-af highpass=400 copy.aiff'],
    ['RF64', '-rf64 always -c:a pcm_f32le copy.wav'],
  ])('finds an excerpt and its offset in %s, whatever the file is named', async (_format, options) => {
    const copy = await ffmpeg(`-ss 12.345 -t 6 -i song.wav ${options}`);
    const { kind, matches } = await search(await save('download.bin', await read(copy)));
    expect(kind).toBe('sound');
    expect(matches).toMatchObject([{ assetId: ids.song, basis: 'sound', durationMs: expect.closeTo(6000, -3) }]);
    expect(matches[0].score).toBeGreaterThan(0.7);
    expect(Math.abs(shiftOf(matches[0]) - 12.345)).toBeLessThan(0.2);
  });

  it('finds a song and a one-second sound in a long recording, and nothing in the rest of it', async () => {
    const jingle = await register(await save('jingle.wav', asWav(tune(4, 1))), 'Audio');
    const show = tune(5, 100);
    expect((await search(await save('show.wav', asWav(show)))).matches).toEqual([]);

    show.set(tune(4, 1), 31.7 * TUNE_RATE);
    tune(1, 30).forEach((sample, at) => (show[60 * TUNE_RATE + at] = show[60 * TUNE_RATE + at] / 3 + sample));
    const found = await matchesOf(await save('show.wav', asWav(show)));
    expect(found.sort((a, b) => shiftOf(a) - shiftOf(b))).toMatchObject([
      { assetId: ids.song, copyStartMs: expect.closeTo(60_000, -3), durationMs: expect.closeTo(30_000, -3) },
      { assetId: jingle, copyStartMs: expect.closeTo(31_700, -3) },
    ]);
  });

  it('gives no more than a possible match for a moment that two longer pieces share', async () => {
    const piece = tune(11, 10);
    piece.set(tune(1, 30).subarray(8 * TUNE_RATE, 10 * TUNE_RATE), 4 * TUNE_RATE);
    const { matches } = await search(await save('piece.wav', asWav(piece)));
    expect(matches).toMatchObject([{ assetId: ids.song, score: expect.toSatisfy((score) => score < 0.7) }]);
  });

  it.each([
    ['silence', 'anullsrc=r=8000:d=5'],
    ['a steady tone', 'sine=440:r=8000:d=5'],
    ['a click', 'anoisesrc=r=8000:d=0.2'],
  ])('matches %s only by its bytes', async (_sound, source) => {
    const id = await register(await ffmpeg(`-f lavfi -i ${source} plain.wav`), 'Audio');
    expect((await search('plain.wav')).matches).toMatchObject([{ assetId: id, basis: 'identical' }]);
    expect((await search(await ffmpeg('-i plain.wav plain.flac'))).matches).toEqual([]);
  });
});

describe('video', () => {
  it.each([
    ['a letterboxed MP4', '-vf pad=320:240:0:30,drawbox=40:170:240:24:white:fill -preset ultrafast copy.mp4'],
    ['a mirrored AVI', '-vf hflip -q:v 5 copy.avi'],
    ['a WebM that does not state its length', '-c:v libvpx -deadline realtime -live 1 copy.webm'],
  ])('finds an excerpt by its frames alone in %s', async (format, options) => {
    const { kind, matches, preview } = await search(await ffmpeg(`-ss 3 -t 4 -i film.mp4 -an ${options}`));
    expect(kind).toBe('video');
    expect(matches).toMatchObject([{ assetId: ids.film, basis: 'video', isMirrored: format.includes('mirrored') }]);
    expect(matches[0].score).toBeGreaterThan(0.7);
    expect(Math.abs(shiftOf(matches[0]) - 3)).toBeLessThan(0.6);
    expect(matches[0].regions?.inCopy.length).toBeGreaterThan(3);
    expect(await sharp(preview).metadata()).toMatchObject({ format: 'webp', width: 320 });
  });

  it('turns a video upright, and takes the exact offset from its soundtrack', async () => {
    const turned = await read(await ffmpeg('-ss 2.25 -t 3 -i film.mp4 -vf transpose=2 -preset ultrafast copy.mov'));
    const matrix = turned.indexOf('tkhd') + 44;
    [0, 0x10000, 0, -0x10000, 0].forEach((value, index) => turned.writeInt32BE(value, matrix + index * 4));
    const { matches, preview } = await search(await save('turned.mov', turned));
    expect(matches).toMatchObject([{ assetId: ids.film, basis: 'video' }]);
    expect(shiftOf(matches[0])).toBeCloseTo(2.25, 1);
    expect(await sharp(preview).metadata()).toMatchObject({ width: 320, height: 180 });
  });

  it('gives no more than a possible match for frames that are out of step', async () => {
    const rushed = await ffmpeg('-i film.mp4 -an -vf reverse,setpts=N/32/TB -r 32 -preset ultrafast copy.mkv');
    const { matches } = await search(rushed);
    expect(matches).toMatchObject([{ assetId: ids.film }]);
    expect(matches[0].score).toBeLessThan(0.7);
  });

  it('finds a screenshot of a video, and its soundtrack by itself', async () => {
    const [still] = await matchesOf(await ffmpeg('-ss 5 -i film.mp4 -frames:v 1 still.png'));
    expect(still).toMatchObject({ assetId: ids.film, basis: 'picture' });
    expect(Math.abs((still.originalStartMs ?? 0) - 5000)).toBeLessThanOrEqual(1000);
    expect(await matchesOf(await ffmpeg('-i film.mp4 -vn track.mp3'))).toMatchObject([{ assetId: ids.film }]);
  });

  it('never passes a poster off as the frame that was copied, in a result or in a notice', async () => {
    await owner.assets.set({ id: ids.film, visibility: 'Public' });
    const still = await read(await ffmpeg('-ss 5 -i film.mp4 -frames:v 1 still.png'));
    const { path } = await owner.files.upload(fileOf(still, 'still.png'));
    const [{ original }] = await owner.assets.match({ path });
    expect([original.isPoster, original.region]).toEqual([true, undefined]);

    const [finding] = (await owner.findings.scan({ path, url: 'https://example.com/post' })).findings;
    const { id } = await owner.takedowns.prepare(finding.id, letter);
    const pdf = await bytesOf(await fetch((await owner.takedowns.getNoticeLink(id)).url));
    expect(pdf.toString('latin1').match(/\/DCTDecode/g)).toHaveLength(1);
  });

  it('finds a picture shown in another video and the music under it, and nothing in the video as it was', async () => {
    expect((await search(await film(6, 'other.mp4'))).matches).toEqual([]);
    const shown = '[1]scale=200:150[poster];[0][poster]overlay=60:15:enable=gte(t\\,3)';
    const inputs = '-i other.mp4 -i poster.jpg -ss 10 -i song.wav -map 2:a -t 5';
    const found = await matchesOf(await ffmpeg(`${inputs} -filter_complex ${shown} -preset ultrafast copy.mp4`));
    expect(found.sort((a, b) => a.basis.localeCompare(b.basis))).toMatchObject([
      { assetId: ids.poster, basis: 'picture', copyStartMs: expect.toSatisfy((ms) => ms >= 3000 && ms < 4000) },
      { assetId: ids.song, basis: 'sound' },
    ]);
  });

  it('keeps one keyframe of a video in which nothing moves, and finds it by that', async () => {
    await save('card.jpg', await painting(7, 320, 180));
    const id = await register(await ffmpeg('-loop 1 -r 4 -t 20 -i card.jpg -pix_fmt yuv420p card.mp4'), 'Video');
    const { db } = server.services;
    const files = db('asset_media').where({ asset_id: id }).select('id');
    expect(await db('fingerprints').whereIn('media_id', files).pluck('at_ms')).toEqual([0]);
    expect(await matchesOf(await ffmpeg('-ss 9 -t 5 -i card.mp4 copy.mp4'))).toMatchObject([{ assetId: id }]);
  });

  it('takes neither a shared title card nor black frames for a copy', async () => {
    await save('title.jpg', await painting(12, 320, 180));
    async function titled(seed: number, name: string) {
      await save('scenery.jpg', await painting(seed, 640, 360));
      const opening = 'color=s=320x180:r=4:d=2[black];[0]loop=11:1,setpts=N/4/TB,setsar=1[title]';
      const pan = '[1]loop=11:1,setpts=N/4/TB,crop=320:180:n*24:n*12,setsar=1[pan]';
      const graph = `${opening};${pan};[black][title][pan]concat=3`;
      return ffmpeg(`-r 4 -i title.jpg -r 4 -i scenery.jpg -lavfi ${graph} -r 4 -pix_fmt yuv420p ${name}`);
    }
    const id = await register(await titled(13, 'first.mp4'), 'Video');
    expect((await search(await titled(14, 'second.mp4'))).matches).toMatchObject([
      { assetId: id, score: expect.toSatisfy((score) => score < 0.7) },
    ]);
    expect((await search(await ffmpeg('-t 1.5 -i first.mp4 copy.mp4'))).matches).toEqual([]);
    const [copy] = await matchesOf(await ffmpeg('-ss 3 -i first.mp4 copy.mp4'));
    expect([copy.assetId, shiftOf(copy)]).toEqual([id, expect.closeTo(3, 0)]);
  });

  it('takes two frames a second from all of a video that is decoded in parts', async () => {
    const path = scratch(await ffmpeg('-f lavfi -i color=s=16x16:r=2:d=400 -preset ultrafast parts.mp4'));
    const stills = await stillsOf(tool(), await survey(tool(), { path, demuxer: 'mov' }), KEYFRAMES);
    expect(stills.map(({ atMs }) => atMs)).toEqual(Array.from({ length: 800 }, (_, at) => 500 * at));
  });
});

it("finds edited copies of the demo's waltz and its film", async () => {
  const waltz = await register(await save('waltz.wav', musicBoxWaltz()), 'Audio');
  const hills = await register(await save('hills.mp4', await hillsFilm(server.services, tool())), 'Video');
  expect(await matchesOf(await ffmpeg('-ss 2 -t 5 -i waltz.wav -b:a 64k copy.mp3'))).toMatchObject([
    { assetId: waltz },
  ]);
  const boxed = await ffmpeg('-ss 1 -i hills.mp4 -vf scale=480:270,pad=480:360:0:45 -preset ultrafast copy.mp4');
  expect(await matchesOf(boxed)).toMatchObject([{ assetId: hills, basis: 'video' }]);
});

describe('what cannot be searched', () => {
  it('says that a file is damaged, cut off or too long, in place of finding nothing', async () => {
    const whole = await read(await ffmpeg('-i film.mp4 -c copy -movflags +faststart whole.mp4'));
    const scrambled = Buffer.from(whole).fill(0xff, whole.indexOf('mdat') + 4);
    for (const damaged of [scrambled, whole.subarray(0, 200), Buffer.from('fLaC and no more')]) {
      await expect(search(await save('damaged', damaged))).rejects.toThrow('damaged');
    }
    await save('unknown.wav', asWav(tune(8, 20)));
    const unknown = await read(await ffmpeg('-i unknown.wav unknown.mp3'));
    await expect(search(await save('half', unknown.subarray(0, unknown.length / 2)))).rejects.toThrow('cut off');
    const long = await ffmpeg('-f lavfi -i color=s=16x16:r=1/60:d=4000 long.mp4');
    await expect(search(long)).rejects.toThrow('Only the first hour');
  });

  it('still finds a song in a download that was cut off', async () => {
    const whole = await read(await ffmpeg('-i song.wav whole.mp3'));
    expect(await matchesOf(await save('half', whole.subarray(0, whole.length / 2)))).toMatchObject([
      { assetId: ids.song },
    ]);
  });

  it('does not follow a playlist to the file that it names', async () => {
    const playlist = await save('playlist.mp3', "ffconcat version 1.0\nfile 'song.wav'\n");
    expect(await search(playlist)).toMatchObject({ kind: 'other', matches: [] });
    // Behind a tag it passes for an MP3, and ffmpeg would look further if it were left to choose.
    const tagged = await save('tagged.mp3', `ID3\x04${'\0'.repeat(5)}\x0a${'\0'.repeat(10)}${await read(playlist)}`);
    await expect(search(tagged)).rejects.toThrow('damaged');
  });

  it('stops ffmpeg at its time limit', async () => {
    const hasty = await findFfmpeg(program, 200);
    const endless = ['-af', 'apad', '-f', 'null', '-'];
    await expect(hasty?.run([{ path: scratch('song.wav'), demuxer: 'wav' }], endless)).rejects.toMatchObject({
      isTimeout: true,
    });
  });

  it('publishes while ffmpeg fails or is missing, and fingerprints those files once it works', async () => {
    const failing = vi.spyOn(tool(), 'run').mockRejectedValue(new FfmpegFailure('Killed', true));
    const failed = await register(await save('failed.wav', asWav(tune(9, 5))), 'Audio');
    const medley = await save('medley.wav', asWav(Int16Array.from([...tune(9, 5), ...tune(10, 5)])));
    await expect(search(medley)).rejects.toThrow('took too long');
    failing.mockRestore();

    await server.restart({ FFMPEG_PATH: 'off' });
    owner = await signUp(server);
    const missed = await register(await save('missed.wav', asWav(tune(10, 5))), 'Audio');
    server.advanceClock(3_600_000);
    await server.settle();
    await expect(search(medley)).rejects.toThrow('no ffmpeg');
    expect(await matchesOf('missed.wav')).toMatchObject([{ assetId: missed, basis: 'identical' }]);

    await server.restart();
    server.advanceClock(3_600_000);
    await server.settle();
    expect((await matchesOf(medley)).map(({ assetId }) => assetId).sort()).toEqual([failed, missed].sort());
    expect(await matchesOf(await ffmpeg('-t 5 -i song.wav copy.flac'))).toMatchObject([{ assetId: ids.song }]);
  });
});
