import { buffer } from 'node:stream/consumers';
import type { Asset } from '@licet/sdk';
import sharp from 'sharp';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { memoryLimiter } from '../src/adapters/limiter';
import { StorageUnavailable } from '../src/adapters/storage/storage';
import { contentKey } from '../src/features/files/receive-file';
import { limitRate } from '../src/platform/rate-limits';
import { submit } from './support/deals';
import { fileOf } from './support/files';
import { appointOperator } from './support/operator';
import { password, type Person, signUp } from './support/people';
import { painting } from './support/pictures';
import { useServer } from './support/server';
import { respond, startSite } from './support/site';

const server = useServer({ env: { LICET_MATCHING: 'on', LICET_OUTBOUND_ALLOW: '127.0.0.1' } });

let owner: Person, stranger: Person, operator: Person;
let listed: Asset, hidden: Asset, marked: Asset;

const register = async (by: Person, bytes: Buffer, input = {}) =>
  submit(server, by, fileOf(bytes, 'painting.jpg'), input);
/** The right half of a painting, mirrored. */
const copyOf = async (seed: number) =>
  sharp(await painting(seed))
    .extract({ left: 320, top: 0, width: 320, height: 480 })
    .flop()
    .toBuffer();
const matchFile = async (person: Person, bytes: Buffer | string, name = 'copy.jpg') =>
  person.assets.match({ path: (await person.files.upload(new File([bytes], name))).path });
const idsOf = (matches: { asset: Asset }[]) => matches.map(({ asset }) => asset.id);
const leftEdge = (region: { x: number }[] = []) => Math.min(...region.map(({ x }) => x));

beforeAll(async () => {
  [owner, stranger, operator] = [await signUp(server), await signUp(server), await appointOperator(server)];
  listed = await register(owner, await painting(1), { visibility: 'Public' });
  hidden = await register(owner, await painting(2), { visibility: 'Private', title: 'Unannounced' });
  marked = await register(owner, await painting(3), { visibility: 'Public', watermark: true });
});

describe('matching', () => {
  test('an edited upload leads to its asset, with the shared part outlined in both', async () => {
    const matches = await matchFile(stranger, await copyOf(1));
    const picture = expect.stringMatching(/^data:image\/webp;base64,/);
    expect(matches).toMatchObject([
      {
        asset: { id: listed.id, allowedActions: expect.arrayContaining(['license']) },
        verdict: 'match',
        basis: 'picture',
        isMirrored: true,
        copy: { kind: 'picture', filename: 'copy.jpg', picture },
        original: { filename: 'painting.jpg', picture },
      },
    ]);
    expect(leftEdge(matches[0].original.region)).toBeCloseTo(0.5, 1);
    expect(leftEdge(matches[0].copy.region)).toBeCloseTo(0, 1);
  });

  test('an upload that was to be discarded is kept when an outage stops the search', async () => {
    const { path } = await stranger.files.upload(fileOf(await copyOf(1), 'copy.jpg'));
    const match = () => stranger.assets.match({ path, discardUpload: true });
    await server.settle();
    vi.spyOn(server.services.storage, 'copyTo').mockRejectedValueOnce(new StorageUnavailable('Away'));
    await expect(match()).rejects.toMatchObject({ status: 503 });
    expect(server.takeErrors()).toHaveLength(1);
    expect(idsOf(await match())).toEqual([listed.id]);
  });

  test('a page gives each asset once, the best first, and says where it was', async () => {
    const site = await startSite({
      '/': '<title>Wallpapers</title><img src=/a><img src=/b><img src=/c><img src=/gone><img src=/kept-back>',
      '/a': await copyOf(1),
      '/b': await copyOf(3),
      '/c': await painting(3),
      '/kept-back': respond(403),
    });
    const page = { url: `${site.origin}/`, title: 'Wallpapers', searched: 3, unsearched: 1 };
    expect(await stranger.assets.match({ url: ` ${site.origin} ` })).toMatchObject([
      { asset: { id: marked.id }, matchScore: 1, basis: 'identical', mediaUrl: `${site.origin}/c`, page },
      { asset: { id: listed.id }, mediaUrl: `${site.origin}/a`, page },
    ]);
  });

  test('only its owner finds a Private or archived asset, even by its very bytes', async () => {
    expect(await matchFile(stranger, await painting(2))).toEqual([]);
    expect(await matchFile(operator, await copyOf(2))).toEqual([]);
    expect(idsOf(await matchFile(owner, await copyOf(2)))).toEqual([hidden.id]);

    await owner.assets.archive(listed.id);
    expect(await matchFile(stranger, await painting(1))).toEqual([]);
    await owner.assets.restore(listed.id);
  });

  test("a watermarked asset's picture has the watermark, and none is given until it is drawn", async () => {
    const [{ original, asset }] = await matchFile(stranger, await painting(3));
    const preview = Buffer.from(await (await fetch(asset.previews.md ?? '')).arrayBuffer());
    expect(asset.previews.md).toContain('marked=true');
    expect(original.picture).toBe(`data:image/webp;base64,${preview.toString('base64')}`);

    await server.services.db('asset_media').where({ asset_id: marked.id }).update({ marked_at: null });
    expect((await matchFile(stranger, await painting(3)))[0].original.picture).toBeUndefined();
  });

  test('what could not be compared is an error, never an empty list', async () => {
    const site = await startSite({ '/': '<img src=/a><img src=/b>', '/a': await painting(9), '/b': respond(403) });
    const { path } = await owner.files.upload(fileOf(await painting(1), 'mine.jpg'));
    const refusals = [
      [{ url: site.origin }, 422, 'partly-searched'],
      [{ url: `${site.origin}/gone` }, 422, 'dead-link'],
      [{ url: `${site.origin}/b` }, 422, 'login-required'],
      [{ url: 'javascript:void(0)' }, 400, 'invalid-request'],
      [{ url: site.origin, path }, 400, 'invalid-request'],
      [{ path }, 400, 'invalid-request'],
      [{}, 400, 'invalid-request'],
    ] as const;
    for (const [query, status, code] of refusals) {
      await expect(stranger.assets.match(query), JSON.stringify(query)).rejects.toMatchObject({ status, code });
    }
    await expect(matchFile(stranger, 'Only words', 'words.png')).rejects.toThrow('not a picture, sound or video');
    await expect(matchFile(stranger, (await painting(1)).subarray(0, 300))).rejects.toThrow('damaged');
    expect(await stranger.assets.match({ url: `${site.origin}/a` })).toEqual([]);
  });

  test('a picture with almost no detail matches only the very same file', async () => {
    const plain = sharp({ create: { width: 400, height: 300, channels: 3, background: '#3a6' } }).jpeg();
    const asset = await register(owner, await plain.toBuffer(), { visibility: 'Private' });
    expect(await matchFile(owner, await plain.toBuffer())).toMatchObject([{ asset: { id: asset.id }, matchScore: 1 }]);
    expect(await matchFile(owner, await plain.png().toBuffer())).toEqual([]);
  });

  test('a playlist is not followed, whether uploaded or fetched', async () => {
    const site = await startSite({ '/part.ts': await painting(1) });
    const playlist = `#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n${site.origin}/part.ts\n#EXT-X-ENDLIST\n`;
    site.routes['/film.mp4'] = playlist;
    await expect(matchFile(stranger, playlist, 'film.mp4')).rejects.toMatchObject({ code: 'file-type' });
    await expect(stranger.assets.match({ url: `${site.origin}/film.mp4` })).rejects.toMatchObject({ code: 'no-media' });
    expect(site.paths()).toEqual(['/film.mp4']);
  });

  test('an upload that is to be discarded gives its room back, unless an asset has it', async () => {
    const stored = async () => (await owner.files.getUsage()).storedBytes;
    const before = await stored();
    const { path } = await owner.files.upload(fileOf(await copyOf(1), 'copy.jpg'));
    expect(await owner.assets.match({ path })).toHaveLength(1);
    expect(await owner.assets.match({ path, discardUpload: true })).toHaveLength(1);
    const words = await owner.files.upload(new File(['Only words'], 'words.png'));
    await expect(owner.assets.match({ path: words.path, discardUpload: true })).rejects.toThrow('not a picture');
    await server.settle();
    expect(await stored()).toBe(before);
    await expect(server.services.storage.read(contentKey(path.replace('uploads/', ''))).then(buffer)).rejects.toThrow();

    const { file_id } = await server.services.db('asset_media').where({ asset_id: hidden.id }).first();
    await owner.assets.match({ path: `uploads/${file_id}`, discardUpload: true });
    expect(await stored()).toBe(before);
  });

  test('an account may match only so often', async () => {
    const { limiter } = server.services;
    const [counting, take] = [memoryLimiter(), limiter.take];
    for (let used = 0; used < 120; used++) await limitRate({ limiter: counting }, [['match', stranger.accountId]]);
    limiter.take = counting.take;
    await expect(stranger.assets.match({ path: 'uploads/none' })).rejects.toMatchObject({ code: 'rate-limited' });
    limiter.take = take;
  });
});

describe('flagged uploads', () => {
  const flagsOf = async ({ id }: Asset, status?: 'Suspended' | 'Dismissed') =>
    (await operator.operator.listFlaggedUploads({ status })).results.filter(({ upload }) => upload.id === id);
  const toldTo = async (person: Person) =>
    (await person.notifications.list()).results.filter(({ kind }) => kind === 'upload-flagged');

  test('nothing is searched while one owner has all the assets', async () => {
    expect(await server.services.db('jobs').where({ kind: 'assets.compare' })).toEqual([]);
  });

  test("a copy of another's Private asset is published, and only the operator is told", async () => {
    const copy = await register(stranger, await copyOf(2), { title: 'Mine', visibility: 'Public' });
    expect(copy).toMatchObject({ status: 'Published', visibility: 'Public' });

    const [flag] = await flagsOf(copy);
    expect(flag).toMatchObject({ isDeclaredDerivative: false, original: { id: hidden.id, visibility: 'Private' } });
    expect(leftEdge(flag.original.file.region)).toBeCloseTo(0.5, 1);
    expect(await toldTo(operator)).toMatchObject([{ path: '/operator/flagged-uploads' }]);
    for (const person of [stranger, owner]) {
      expect(await toldTo(person)).toEqual([]);
      expect(JSON.stringify([await person.events.list(), await person.notifications.list()])).not.toMatch(/flag/i);
    }

    await operator.operator.dismissFlaggedUpload(flag.id);
    await server.services.db('jobs').where({ kind: 'assets.compare' }).update({ status: 'waiting' });
    await server.settle();
    expect([await flagsOf(copy), await flagsOf(copy, 'Dismissed')]).toMatchObject([[], [{ id: flag.id }]]);

    await operator.operator.reopenFlaggedUpload(flag.id);
    await operator.operator.suspendAsset(copy.id, { reason: 'A copy' });
    expect([await flagsOf(copy), await flagsOf(copy, 'Suspended')]).toMatchObject([[], [{ id: flag.id }]]);
  });

  test("a declared derivative is marked, and neither one's own work nor new work is flagged", async () => {
    const derivative = await register(stranger, await copyOf(1), { parentAssetId: listed.id });
    expect(await flagsOf(derivative)).toMatchObject([{ isDeclaredDerivative: true }]);
    expect(await flagsOf(await register(stranger, await painting(7)))).toEqual([]);
    expect(await flagsOf(await register(stranger, await copyOf(7)))).toEqual([]);
  });

  test('of two that are published together the later is flagged, once, until its account is closed', async () => {
    const thief = await signUp(server);
    const ids: string[] = [];
    for (const person of [owner, thief]) {
      const { path } = await person.files.upload(fileOf(await painting(8), 'same.jpg'));
      const input = { title: 'Same', newMedia: [{ path }], terms: { useCases: ['Games'] } };
      ids.push((await person.assets.set({ type: 'Image', ...input })).id);
    }
    await server.settle();
    const flags = () => server.services.db('flagged_uploads').whereIn('asset_id', ids);
    expect(await flags()).toMatchObject([{ original_asset_id: ids[0], asset_id: ids[1] }]);

    await thief.account.close({ currentPassword: password });
    expect(await flags()).toEqual([]);
  });
});
