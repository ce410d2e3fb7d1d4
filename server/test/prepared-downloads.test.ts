import { Readable } from 'node:stream';
import type { Asset } from '@licet/sdk';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { contentKey } from '../src/features/files/receive-file';
import { DAY, HOUR, SECOND } from '../src/platform/clock';
import { dealIn, publish, requestLicense } from './support/deals';
import { bytesOf, picture } from './support/files';
import { type Person, signUp } from './support/people';
import { refusal, refusedWith } from './support/refusals';
import { useServer } from './support/server';
import { unzip } from './support/zip';

const server = useServer();
afterEach(() => vi.restoreAllMocks());

async function prepared(creator: Person, projectId: string, assets: Asset[]) {
  const { id } = await creator.downloads.prepare({ projectId, assets: assets.map((asset) => asset.id) });
  await server.settle();
  return id;
}

const uploaded = (owner: Person, files: File[]) =>
  Promise.all(files.map(async (file) => ({ path: (await owner.files.upload(file)).path })));

describe('the ZIP', () => {
  it('keeps every file and its name, under titles that lead nowhere else', async () => {
    const [owner, creator] = [await signUp(server), await signUp(server)];
    const names = ['龍 café.png', 'say "hi" 100% #1.PNG', 'same.png', 'same.png', 'SAME.png'];
    const files = await Promise.all(names.map((name) => picture(name)));
    const first = await publish(server, owner, { title: '../../Dragon', newMedia: await uploaded(owner, files) });
    const second = await publish(server, owner, { title: 'credits.TXT' });
    const { id, projectId } = await requestLicense(creator, first);
    await creator.licenses.addAsset(id, second.id);

    const link = await creator.downloads.zip({ projectId, assets: [first.id, second.id, first.id] });
    const zip = await unzip(await bytesOf(await fetch(link.url)));
    const paths = [...names.slice(0, 3), 'same (2).png', 'SAME (3).png'].map((name) => `_.._Dragon/${name}`);
    expect(link.filename).toBe('Test project.zip');
    expect([...zip.keys()]).toEqual(['CREDITS.txt', 'TERMS.txt', ...paths, 'credits.TXT (2)/picture.png']);
    expect(paths.map((path) => zip.get(path))).toEqual(await Promise.all(files.map(bytesOf)));
  });

  it("holds the licensed version, with each licensor's credits and accepted terms", async () => {
    const { owner, creator, asset, projectId } = await dealIn(server, 'Production', { terms: { credit: '© 夜景' } });
    const other = await publish(server, await signUp(server, 'Second Owner'), { title: 'Harbour' });
    await requestLicense(creator, other, projectId);
    const newMedia = await uploaded(owner, [await picture('later.png')]);
    await owner.assets.set({ id: asset.id, newMedia, terms: { credit: 'Changed since' } });

    const { url } = await creator.downloads.getLink(await prepared(creator, projectId, [asset, other]));
    const zip = await unzip(await bytesOf(await fetch(url)));
    expect([...zip.keys()].slice(2)).toEqual(['Test picture/picture.png', 'Harbour/picture.png']);
    expect(String(zip.get('CREDITS.txt'))).toMatch(/Test Owner\nCredit: © 夜景[^]*Second Owner\nCredit: None/);
    const terms = String(zip.get('TERMS.txt'));
    expect(terms).toMatch(/Entitlement: Production[^]*Entitlement: Evaluation only/);
    expect(terms).toContain(asset.media[0].sha256);
    expect(terms).toContain('1. Evaluation only.');
  });
});

describe('entitlement', () => {
  it('is needed for every asset, and the refusal names the one that lacks it', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Prototype');
    const guarded = await publish(server, owner, { title: 'Guarded', terms: { evaluationNeedsApproval: true } });
    const prepare = () => creator.downloads.prepare({ projectId, assets: [asset.id, guarded.id] });
    expect(await refusedWith(prepare())).toBe('404 not-found');
    await creator.licenses.addAsset(license.id, guarded.id);
    expect(await refusal(prepare())).toMatchObject({ code: 'not-entitled', message: expect.stringMatching(/Guarded/) });
  });

  it.each(['revoking the license', 'revoking one asset', 'removing one asset', 'expiry'])(
    'ends for a link and a ZIP made before %s',
    async (ending) => {
      const { owner, creator, asset, license, projectId } = await dealIn(server, 'Prototype');
      const second = await publish(server, owner);
      await creator.licenses.addAsset(license.id, second.id);
      if (ending === 'expiry') server.advanceClock(Date.parse(license.expiresAt) - server.clock.now() - 120 * SECOND);
      const id = await prepared(creator, projectId, [asset, second]);
      const { url } = await creator.downloads.getLink(id);
      expect((await fetch(url, { method: 'HEAD' })).status).toBe(200);

      if (ending === 'expiry') server.advanceClock(120 * SECOND);
      else if (ending === 'revoking one asset') await owner.licenses.revokeAsset(license.id, second.id, {});
      else if (ending === 'removing one asset') await creator.licenses.removeAsset(license.id, second.id);
      else await owner.licenses.setStatus(license.id, { status: 'Revoked' });
      expect(await (await fetch(url)).json()).toMatchObject({ status: 403, code: 'not-entitled' });
      expect(await refusedWith(creator.downloads.getLink(id))).toBe('403 not-entitled');
    },
  );
});

describe('the job', () => {
  it('tells of its progress and its end, and gives no link before', async () => {
    const { creator, asset, projectId } = await dealIn(server, 'Prototype');
    const { storage } = server.services;
    const read = storage.read.bind(storage);
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    vi.spyOn(storage, 'read').mockImplementation(async (key) => {
      await released;
      server.advanceClock(3 * SECOND);
      return read(key);
    });

    const { id, status } = await creator.downloads.prepare({ projectId, assets: [asset.id] });
    expect([status, await refusedWith(creator.downloads.getLink(id))]).toEqual(['Pending', '409 wrong-state']);
    release();
    const heard = new Set<string>();
    for await (const { type, subjectId } of creator.events.stream({ after: 0 })) {
      if (subjectId === id) heard.add(type);
      if (type === 'download.ready') break;
    }
    expect([...heard]).toEqual(['download.requested', 'download.progressed', 'download.ready']);
    const { byteSize } = asset.media[0];
    expect(await creator.downloads.get(id)).toMatchObject({
      status: 'Ready',
      totalBytes: byteSize,
      packedBytes: byteSize,
    });
  });

  it('fails visibly when a file cannot be read whole', async () => {
    const { creator, asset, projectId } = await dealIn(server, 'Prototype');
    vi.spyOn(server.services.storage, 'read')
      .mockRejectedValueOnce(new Error('The disk is away'))
      .mockImplementation(async () => Readable.from([Buffer.from('cut off')]));
    const id = await prepared(creator, projectId, [asset]);
    for (let retry = 0; retry < 2; retry++) {
      server.advanceClock(HOUR);
      await server.settle();
    }
    expect(await creator.downloads.get(id)).toMatchObject({
      status: 'Failed',
      failure: expect.stringMatching(/again/),
    });
    expect(server.takeErrors()).not.toEqual([]);
  });

  it('makes room by dropping the oldest download, and sweeps the rest after a day', async () => {
    const { creator, asset, projectId } = await dealIn(server, 'Prototype');
    const { db, storage } = server.services;
    const old = await prepared(creator, projectId, [asset]);
    await db('prepared_downloads').where({ id: old }).update({ total_bytes: 50e9 });
    const id = await prepared(creator, projectId, [asset]);
    expect(await refusedWith(creator.downloads.get(old))).toBe('404 not-found');
    expect(await storage.size(contentKey(id))).toBeGreaterThan(0);

    server.advanceClock(DAY + HOUR);
    await server.settle();
    expect(await refusedWith(creator.downloads.getLink(id))).toBe('404 not-found');
    for (const gone of [old, id]) await expect(storage.size(contentKey(gone))).rejects.toThrow();
  });
});
