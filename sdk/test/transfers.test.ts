import { createHash, randomBytes } from 'node:crypto';
import {
  appendFileSync,
  createReadStream,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { truncate } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { createLicet, type SignedLink, type UploadInput } from '@licet/sdk';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { bytesOf, canvas } from '../../server/test/support/files';
import { type Person, signUp } from '../../server/test/support/people';
import { useServer } from '../../server/test/support/server';
import { pathSource } from '../src/uploads/from-path';

const MIB = 1024 * 1024;
const server = useServer({ env: { LICET_MAX_UPLOAD_BYTES: String(20 * MIB) } });
const scratch = mkdtempSync(join(tmpdir(), 'licet-transfers-'));
const newFolder = () => mkdtempSync(join(scratch, 'case-'));
const sha256 = (bytes: Uint8Array | string) => createHash('sha256').update(bytes).digest('hex');
const [small, large] = [randomBytes(100_000), randomBytes(17 * MIB)];
let licet: Person;

beforeAll(async () => void (licet = await signUp(server)));
afterEach(() => vi.unstubAllEnvs());
afterAll(() => rmSync(scratch, { recursive: true }));

function onDisk(bytes: Uint8Array, name = 'pack.zip') {
  const path = join(newFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

describe('an upload', () => {
  const name = '龍 café #1.zip';
  it.each<[string, Buffer, (path: string) => UploadInput, string?]>([
    ['a path', small, (path) => path],
    ['a long path', large, (path) => path],
    ['a file: URL', small, (path) => pathToFileURL(path)],
    ['a file stream', small, (path) => createReadStream(path)],
    ['a long file stream', large, (path) => createReadStream(path)],
    ['a web stream', small, (path) => new Blob([readFileSync(path)]).stream(), name],
    ['a Buffer', small, (path) => readFileSync(path), name],
  ])('takes %s, and leaves no temporary file', async (_, bytes, input, filename) => {
    const temporary = newFolder();
    vi.stubEnv('TMPDIR', temporary);
    const onProgress = vi.fn();
    const stored = await licet.files.upload(input(onDisk(bytes, name)), { filename, onProgress });
    expect(stored).toMatchObject({ filename: name, byteSize: bytes.length, sha256: sha256(bytes) });
    expect(onProgress).toHaveBeenLastCalledWith({ sentBytes: bytes.length, totalBytes: bytes.length });
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('sends text as UTF-8', async () => {
    const stored = await licet.files.upload(Readable.from(['龍,', 'café']), { filename: 'names.csv' });
    expect(stored.sha256).toBe(sha256('龍,café'));
  });

  it('takes the ArrayBuffer that a fetch gives', async () => {
    const stored = await licet.files.upload(await new Response('a,b').arrayBuffer(), { filename: 'names.csv' });
    expect(stored.sha256).toBe(sha256('a,b'));
  });

  it('names what is wrong with its input', async () => {
    const missing = join(scratch, 'missing.png');
    await expect(licet.files.upload(missing)).rejects.toMatchObject({ code: 'ENOENT', path: missing });
    await expect(licet.files.upload(createReadStream(missing))).rejects.toMatchObject({ code: 'ENOENT' });
    await expect(licet.files.upload(scratch)).rejects.toThrow('is a folder');
    await expect(licet.files.upload(Readable.from(['a']))).rejects.toThrow('"filename"');
    await expect(licet.files.upload(Readable.from([{}]), { filename: 'a.zip' })).rejects.toThrow('neither bytes nor');
  });

  it('refuses an endless stream at the limit, and closes it', async () => {
    const endless = new Readable({ read: () => endless.push(small) });
    await expect(licet.files.upload(endless, { filename: 'a.zip' })).rejects.toMatchObject({ code: 'too-large' });
    await expect.poll(() => endless.destroyed).toBe(true);
  });

  it('can be aborted while its stream is stalled', async () => {
    const options = { filename: 'a.zip', signal: AbortSignal.timeout(20) };
    await expect(licet.files.upload(new PassThrough(), options)).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  it('fails if the file changes meanwhile', async () => {
    const path = onDisk(large);
    const onResumable = () => appendFileSync(path, 'more');
    await expect(licet.files.upload(path, { onResumable })).rejects.toThrow('changed during its upload');
  });

  it('reads a file past 4 GiB', async () => {
    const path = onDisk(new Uint8Array());
    await truncate(path, 2 ** 32 + 5);
    appendFileSync(path, 'the end');
    const source = await pathSource(path);
    expect(source.size).toBe(2 ** 32 + 12);
    expect(await (await source.slice(2 ** 32 + 5, source.size)).text()).toBe('the end');
  });
});

describe('a download', () => {
  let bytes: Buffer;
  let newLink: () => Promise<SignedLink>;

  beforeAll(async () => {
    bytes = await canvas(900, 700).png({ compressionLevel: 0 }).toBuffer();
    const { path } = await licet.files.upload(bytes, { filename: 'harbour.png' });
    const terms = { useCases: ['Games'] };
    const { id } = await licet.assets.set({ type: 'Image', title: 'Harbour', newMedia: [{ path }], terms });
    const { media } = await licet.assets.waitUntilPublished(id);
    newLink = () => licet.files.getAssetMediaLink(id, media[0]!.id);
  });

  /** A client whose nth answer has its body rewritten. */
  function over(rewrite: (body: Buffer, nth: number) => Buffer, { keepsRange = true } = {}) {
    let answers = 0;
    const line: typeof fetch = async (url, init) => {
      const response = await fetch(url, keepsRange ? init : undefined);
      return new Response(new Uint8Array(rewrite(await bytesOf(response), ++answers)), response);
    };
    return createLicet({ baseUrl: server.origin, fetch: line }).files;
  }

  it('is saved in a new folder, under the longest name, with progress', async () => {
    const [folder, name] = [join(newFolder(), 'art'), 'a'.repeat(255)];
    const path = join(folder, name);
    const onProgress = vi.fn(() => expect(readdirSync(folder)).not.toContain(name));
    const saved = await licet.files.download(await newLink(), path, { onProgress });
    expect(saved).toEqual({ path, filename: 'harbour.png', byteSize: bytes.length, sha256: sha256(bytes) });
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(readdirSync(folder)).toEqual([name]);
    expect(onProgress).toHaveBeenLastCalledWith({ receivedBytes: bytes.length, totalBytes: bytes.length });
  });

  it('can be a File', async () => {
    const file = await licet.files.downloadBlob(newLink);
    expect([file.name, sha256(await bytesOf(file))]).toEqual(['harbour.png', sha256(bytes)]);
  });

  it.each([
    ['changed', (body: Buffer) => body.fill(7, 500, 510)],
    ['added', (body: Buffer) => Buffer.concat([body, small])],
  ])('keeps the old file when bytes were %s on the way', async (_, rewrite) => {
    const path = onDisk(small);
    await expect(over(rewrite).download(newLink, path)).rejects.toMatchObject({ code: 'hash-mismatch' });
    await expect(over(rewrite).downloadBlob(newLink)).rejects.toMatchObject({ code: 'hash-mismatch' });
    expect(readFileSync(path).equals(small)).toBe(true);
    expect(readdirSync(join(path, '..'))).toEqual(['pack.zip']);
  });

  it.each([true, false])('goes on with a new link after a cut (ranges honoured: %s)', async (keepsRange) => {
    const cutOnce = (body: Buffer, nth: number) => {
      if (nth > 1) return body;
      server.advanceClock(6 * 60_000);
      return body.subarray(0, 1000);
    };
    const path = onDisk(small);
    await over(cutOnce, { keepsRange }).download(newLink, path);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  it('leaves nothing when it is aborted or refused', async () => {
    const folder = newFolder();
    const path = join(folder, 'harbour.png');
    const link = await newLink();
    const stop = new AbortController();
    const aborted = licet.files.download(link, path, { signal: stop.signal, onProgress: () => stop.abort() });
    await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
    await expect(licet.files.download(link, folder)).rejects.toThrow('not the path of a file');
    server.advanceClock(6 * 60_000);
    await expect(licet.files.download(link, path)).rejects.toMatchObject({ code: 'link-expired', status: 403 });
    expect(readdirSync(folder)).toEqual([]);
  });
});
