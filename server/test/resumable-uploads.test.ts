import { createHash, randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { createLicet, type UploadProgress } from '@licet/sdk';
import { Upload } from 'tus-js-client';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { HOUR } from '../src/platform/clock';
import { submit } from './support/deals';
import { bytesOf, fileOf, picture } from './support/files';
import { type Person, signUp } from './support/people';
import { refusedWith } from './support/refusals';
import { answerOf, send, storedFiles } from './support/requests';
import { useServer } from './support/server';
import { append, BYTES, creationHeaders, startUpload } from './support/tus';

const MIB = 1024 * 1024;
const server = useServer();
const large = randomBytes(34 * MIB);
const small = large.subarray(0, 1000);
const facts = (bytes: Buffer) => ({ byteSize: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') });
let owner: Person;
beforeAll(async () => {
  owner = await signUp(server);
});

async function finish(id: string) {
  await owner.files.finishUpload(id);
  await server.settle();
  return (await owner.files.finishUpload(id)).file;
}

function uploadWithStockClient(bytes: Buffer, filename: string, chunkSize = Infinity) {
  return new Promise<string>((resolve, reject) => {
    const upload: Upload = new Upload(bytes, {
      endpoint: `${server.origin}/api/files/uploads`,
      headers: { authorization: `Bearer ${owner.token()}` },
      metadata: { filename },
      chunkSize,
      onError: reject,
      onSuccess: () => resolve(upload.url?.split('/').at(-1) ?? ''),
    });
    upload.start();
  });
}

describe('the stock tus client', () => {
  it('sends chunks that become a file like any other', async () => {
    const bytes = await bytesOf(await picture());
    const file = await finish(await uploadWithStockClient(bytes, '龍 "café".png', 40));
    expect(file).toMatchObject({ filename: '龍 "café".png', ...facts(bytes) });

    const asset = await submit(server, owner, await picture(), { newMedia: [{ path: file?.path ?? '' }] });
    const { url } = await owner.files.getOwnedMediaLink(asset.media[0].id);
    expect(await bytesOf(await fetch(url))).toEqual(bytes);
  });

  it('sends a large file in one request, which is stored in parts and leaves only the file', async () => {
    const before = await storedFiles(server);
    const id = await uploadWithStockClient(large, 'large.zip');
    expect(await storedFiles(server)).toHaveLength(before.length + 2);
    const file = await finish(id);
    expect(file).toMatchObject(facts(large));
    expect(await finish(id)).toEqual(file);
    expect(await storedFiles(server)).toHaveLength(before.length + 1);
  });
});

describe('the protocol', () => {
  it('names its version, extensions and limit', async () => {
    const { headers } = await send(server, undefined, '/files/uploads', { method: 'OPTIONS' });
    expect(Object.fromEntries(headers)).toMatchObject({
      'tus-version': '1.0.0',
      'tus-extension': 'creation,expiration,termination',
      'tus-max-size': String(server.services.settings.maxUploadBytes),
    });
  });

  it('keeps what arrived before a cut, through a restart', async () => {
    const { id, url } = await startUpload(owner, small.length);
    const before = await storedFiles(server);
    const headers = { authorization: `Bearer ${owner.token()}`, 'content-type': BYTES, 'upload-offset': '0' };
    const cut = request(url, { method: 'PATCH', headers }).on('error', () => undefined);
    cut.write(small.subarray(0, 400));
    await expect.poll(() => storedFiles(server), { timeout: 30_000 }).toHaveLength(before.length + 1);
    cut.destroy();
    await expect.poll(() => owner.files.getUploadStatus(id), { timeout: 30_000 }).toMatchObject({ receivedBytes: 400 });

    await server.restart();
    await owner.system.getHealth({ maxRetries: 3 });
    const head = await send(server, owner, `/files/uploads/${id}`, { method: 'HEAD' });
    expect([head.headers.get('upload-offset'), head.headers.get('upload-length')]).toEqual(['400', '1000']);
    await append(owner, id, 400, small.subarray(400));
    expect(await finish(id)).toMatchObject(facts(small));
  });

  it('takes one of several requests that race from one offset', async () => {
    const { id } = await startUpload(owner, small.length);
    const raced = await Promise.allSettled([1, 2, 3].map(() => append(owner, id, 0, small)));
    expect(raced.map((result) => (result.status === 'fulfilled' ? 204 : result.reason.status)).sort()).toEqual([
      204, 409, 409,
    ]);
    expect(await finish(id)).toMatchObject(facts(small));
  });

  it('never serves the bytes, and refuses steps that do not fit', async () => {
    const { id } = await startUpload(owner, 10);
    await append(owner, id, 0, small.subarray(0, 4));
    expect(await answerOf(send(server, owner, `/files/uploads/${id}`))).toMatchObject({ code: 'method-not-allowed' });
    expect(await refusedWith(append(owner, id, 5, small.subarray(0, 1)))).toBe('409 wrong-state');
    expect(await refusedWith(append(owner, id, 4, small))).toBe('413 too-large');
    expect(await refusedWith(owner.files.finishUpload(id))).toBe('409 wrong-state');
    expect(await owner.files.getUploadStatus(id)).toMatchObject({ status: 'Receiving', receivedBytes: 4 });
  });

  it.each([
    [{ 'upload-length': '0' }, 400, 'large.png is empty.'],
    [{ 'upload-length': '-1' }, 400, 'upload-length'],
    [{ 'upload-metadata': 'filename !' }, 400, 'upload-metadata'],
    [{ 'upload-metadata': 'filetype eA==' }, 400, 'The file has no name.'],
    [{ 'tus-resumable': '0.2.2' }, 412, 'tus 1.0.0'],
  ])('refuses to start with %o', async (wrong, status, cause) => {
    const headers = { ...creationHeaders(10), ...wrong };
    const answer = await answerOf(send(server, owner, '/files/uploads', { method: 'POST', headers }));
    expect(answer).toMatchObject({ status, message: expect.stringContaining(cause) });
  });

  it('starts one upload for one Idempotency-Key', async () => {
    const headers = { ...creationHeaders(10), 'idempotency-key': 'one start' };
    const start = async () =>
      (await send(server, owner, '/files/uploads', { method: 'POST', headers })).headers.get('location');
    const first = await start();
    expect(first).toMatch(/\/api\/files\/uploads\/\w+$/);
    expect(await start()).toBe(first);
  });

  it('reports a disk that fills while the parts are joined, and finishes once there is room', async () => {
    const { id } = await startUpload(owner, small.length);
    await append(owner, id, 0, small);
    vi.spyOn(server.services.storage, 'write').mockRejectedValueOnce(
      Object.assign(new Error('Full'), { code: 'ENOSPC' }),
    );
    expect(await refusedWith(finish(id))).toBe('503 storage-full');
    expect(server.takeErrors()).toHaveLength(1);
    expect(await finish(id)).toMatchObject(facts(small));
  });
});

describe('files.upload', () => {
  const file = fileOf(large, '龍.zip');

  /** A client that notes where each chunk starts, and lets a test act before it is sent. */
  function watchedClient(beforeChunk: (count: number) => Promise<void> | void = () => undefined) {
    const offsets: number[] = [];
    const { files } = createLicet({
      baseUrl: server.origin,
      token: owner.token,
      refreshToken: () => owner.files.getUsage().then(owner.token),
      async fetch(url, init) {
        if (init?.method === 'PATCH')
          await beforeChunk(offsets.push(Number(new Headers(init.headers).get('upload-offset')) / MIB));
        return fetch(url, init);
      },
    });
    return { files, offsets };
  }

  it('carries a large file through a lost connection, an expired token and a restart', async () => {
    const { files, offsets } = watchedClient(async (count) => {
      if (count === 2) throw new TypeError('fetch failed');
      if (count === 3) server.advanceClock(HOUR);
      if (count === 5) await server.restart();
    });
    const progress: UploadProgress[] = [];
    expect(await files.upload(file, { onProgress: (now) => progress.push(now) })).toMatchObject({
      filename: '龍.zip',
      ...facts(large),
    });
    expect(offsets.slice(0, 5)).toEqual([0, 16, 16, 16, 32]);
    expect(progress.at(-1)).toEqual({ sentBytes: large.length, totalBytes: large.length });
  });

  it.each(['resume', 'idempotencyKey'])('goes on after an abort, by %s', async (way) => {
    const stop = new AbortController();
    const { files, offsets } = watchedClient((count) => (count === 2 ? stop.abort() : undefined));
    let id = '';
    const first = files.upload(file, {
      signal: stop.signal,
      idempotencyKey: way,
      onResumable: (known) => (id = known),
    });
    await expect(first).rejects.toMatchObject({ name: 'AbortError' });

    expect(await files.upload(file, way === 'resume' ? { resume: id } : { idempotencyKey: way })).toMatchObject(
      facts(large),
    );
    expect(offsets).toEqual([0, 16, 16, 32]);
  });

  it('starts again when the upload to resume is gone, and refuses that of another file', async () => {
    const { id } = await startUpload(owner, 10);
    await expect(owner.files.upload(file, { resume: id })).rejects.toThrow('another file');
    await owner.files.cancelUpload(id);
    expect(await owner.files.upload(fileOf(small, 'a.png'), { resume: id })).toMatchObject(facts(small));
  });
});
