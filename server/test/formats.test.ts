import type { AssetType } from '@licet/sdk';
import { beforeAll, describe, expect, it } from 'vitest';
import { contentKey } from '../src/features/files/receive-file';
import { DAY, HOUR } from '../src/platform/clock';
import { submit } from './support/deals';
import { bytesOf, fileOf, picture } from './support/files';
import { encryptedZip, wavOf, withIndex, zipOf } from './support/media';
import { appointOperator } from './support/operator';
import { type Person, signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
beforeAll(async () => {
  owner = await appointOperator(server);
  await owner.operator.updateFlags({
    asset_types: ['Image', 'Audio', 'Video', 'Model', 'Character', 'Item', 'Dataset'],
  });
});

const submitAs = (type: AssetType, name: string, bytes: Buffer | string) =>
  submit(server, owner, fileOf(bytes, name), { type, visibility: 'Public' });
const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

const gltf = '{"asset":{"version":"2.0"},"scenes":[{"nodes":[]}]} ';
const glb = Buffer.concat([Buffer.from('glTF'), words(2, 20 + gltf.length, gltf.length), Buffer.from(`JSON${gltf}`)]);
const fbx = Buffer.concat([Buffer.from('Kaydara FBX Binary  \0\x1a\0'), words(7400, 100), Buffer.alloc(82)]);
const usdz = await zipOf({ 'scene.usda': '#usda 1.0\ndef Cube "Crate" {}\n' }, false);
const archive = await zipOf({ 'notes.txt': 'Some notes', 'more.txt': 'More notes' });

const wholeFiles: [AssetType, string, Buffer | string][] = [
  ['Audio', 'tone.WAV', wavOf(2)],
  ['Dataset', 'set.zip', archive],
  ['Model', 'crate.glb', glb],
  ['Model', 'crate.gltf', `\ufeff${gltf}`],
  ['Item', 'crate.fbx', fbx],
  ['Model', 'crate.usdz', usdz],
];

describe('a file', () => {
  it.each<[AssetType, string, Buffer | string]>([
    ...wholeFiles,
    ['Character', 'hero.obj', '# A triangle\r\nv 0 0 0\r\nv 1.5 0 -1e-3\r\nv 0 1 0\r\nf 1 2 3\r\n'],
    ['Character', 'hero.fbx', '; FBX 7.4.0 project file\nFBXHeaderExtension:  {\n}\n'],
  ])('is published as %s when it is a whole %s', async (type, name, bytes) => {
    expect(await submitAs(type, name, bytes)).toMatchObject({ status: 'Published', media: [{ scan: 'not-scanned' }] });
  });

  it.each(wholeFiles)('is Rejected as %s when it is a cut-off %s', async (type, name, bytes) => {
    const { rejection } = await submitAs(type, name, Buffer.from(bytes).subarray(0, bytes.length * 0.6));
    expect(rejection).toEqual({ reason: 'unreadable', message: `${name} is damaged or cut off. Export it again.` });
  });

  it.each<[AssetType, string, string]>([
    ['Audio', 'wav', 'Please upload a WAV.'],
    ['Video', 'mp4', 'Please upload an MP4.'],
    ['Dataset', 'zip', 'Please upload a ZIP.'],
    ...['glb', 'gltf', 'fbx', 'obj', 'usdz'].map((extension): [AssetType, string, string] => [
      'Model',
      extension,
      'USDZ, ZIP.',
    ]),
  ])('is no %s for being named .%s', async (type, extension, advice) => {
    for (const content of ['Just some notes.', await bytesOf(await picture())]) {
      const { rejection } = await submitAs(type, `fake.${extension}`, content);
      expect(rejection).toEqual({ reason: 'file-type', message: expect.stringContaining(advice) });
    }
    await expect(submit(server, owner, await picture(), { type })).rejects.toMatchObject({
      code: 'file-type',
      message: expect.stringContaining(advice),
    });
  });

  it('of audio says that it has no preview without ffmpeg', async () => {
    const { media, previews } = await submitAs('Audio', 'tone.wav', wavOf(2));
    expect(media).toMatchObject([{ durationSeconds: 2, previewNote: expect.stringContaining('no ffmpeg') }]);
    expect(previews.lg).toBeUndefined();
  });
});

describe('a ZIP', () => {
  it('lists its first thousand files to whoever sees the asset', async () => {
    const files = Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`夜景/${index}.txt`, 'abc']));
    const { id, media } = await submitAs('Dataset', 'set.zip', await zipOf(files, false));
    const { results, hits } = await (await signUp(server)).files.listArchiveEntries(id, media[0].id);
    expect([hits, media[0].entryCount, results.length]).toEqual([1001, 1001, 1000]);
    expect(results[0]).toEqual({ name: '夜景/0.txt', byteSize: 3 });
  });

  const zeros = (mebibytes: number) => zipOf({ zeros: Buffer.alloc(mebibytes * 1024 * 1024) });
  it.each([
    [
      'claims to unpack to 4 GB',
      async () => withIndex(await zeros(1), (record) => record.writeUInt32LE(4e9, 24)),
      /bomb/,
    ],
    ['understates its size', async () => withIndex(await zeros(1), (record) => record.writeUInt32LE(10, 24)), /bomb/],
    [
      'has files that overlap',
      () => withIndex(Buffer.from(archive), (record) => record.writeUInt32LE(0, 42)),
      /overlap/,
    ],
    ['hides a bomb inside', async () => zipOf({ 'inner.zip': await zeros(70) }), /bomb/],
    ['has a wrong checksum', () => withIndex(Buffer.from(archive), (record) => record.writeUInt32LE(1, 16)), /damaged/],
    ['is encrypted', encryptedZip, /encrypted/],
    ['is empty', () => zipOf({}), /holds no files/],
  ])('that %s is Rejected', async (_what, make, cause) => {
    const { rejection } = await submitAs('Dataset', 'set.zip', await make());
    expect(rejection).toEqual({ reason: 'unreadable', message: expect.stringMatching(cause) });
  });
});

it('deletes the bytes of a rejected file after a day, unless they are in use elsewhere', async () => {
  const submitTwice = async (file: File) => {
    const { path } = await owner.files.upload(file);
    const input = { title: 'Used twice', terms: { useCases: ['Games'] } };
    await owner.assets.set({ ...input, type: 'Image', newMedia: [{ path }] });
    const { id } = await owner.assets.set({ ...input, type: 'Audio', newMedia: [{ path, filename: 'tone.wav' }] });
    return { id, path, key: contentKey(path.replace('uploads/', '')) };
  };
  const [bad, good] = [await submitTwice(fileOf('Notes', 'art.png')), await submitTwice(await picture())];
  await server.settle();
  server.advanceClock(DAY + HOUR);
  await server.settle();

  await expect(server.services.storage.size(bad.key)).rejects.toThrow();
  expect(await server.services.storage.size(good.key)).toBeGreaterThan(0);
  expect((await owner.assets.get(bad.id)).rejection?.reason).toBe('file-type');
  await expect(owner.assets.set({ id: bad.id, newMedia: [{ path: bad.path }] })).rejects.toThrow(
    /Upload the file again/,
  );
});
