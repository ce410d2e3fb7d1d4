import { createHash, randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import * as receiving from '../src/features/files/receive-file';
import { HOUR } from '../src/platform/clock';
import { submit } from './support/deals';
import { fileOf, picture } from './support/files';
import { foundStudio, joinStudio, type Person, signUp } from './support/people';
import { answerOf, invalid, send, statusOf, storedFiles } from './support/requests';
import { useServer } from './support/server';

const LIMIT = 200_000;
const server = useServer({ env: { LICET_MAX_UPLOAD_BYTES: String(LIMIT) } });
let owner: Person;
beforeAll(async () => {
  owner = await signUp(server);
});

const multipart = { 'content-type': 'multipart/form-data; boundary=edge' };
const FILE_PART = '--edge\r\nContent-Disposition: form-data; name="file"; filename="a.png"\r\n\r\n';
const sample = () => fileOf(randomBytes(100), 'a.png');

const receiveFile = vi.spyOn(receiving, 'receiveFile');
afterAll(() => receiveFile.mockRestore());

/** A refusal may be answered before its file is even opened. An upload's hold is the last thing to go. */
async function storedInTheEnd() {
  await Promise.allSettled(receiveFile.mock.results.map(({ value }) => value));
  await expect.poll(() => server.services.db('upload_holds').pluck('id')).toEqual([]);
  return storedFiles(server);
}

function sendForm(who: Person | undefined, ...fields: [string, string | File][]) {
  const body = new FormData();
  for (const [name, value] of fields) body.append(name, value);
  return answerOf(send(server, who, '/files/upload', { body }));
}

const sendRaw = (body: string, headers = multipart) =>
  answerOf(send(server, owner, '/files/upload', { body, headers }));
const attempt = (file: File) => owner.files.upload(file).catch((error: unknown) => error);

it('takes a file of exactly the limit, with its size and hash', async () => {
  const bytes = randomBytes(LIMIT);
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  expect(await owner.files.upload(fileOf(bytes, 'big.png'))).toMatchObject({ byteSize: LIMIT, sha256 });
  expect((await owner.system.getConfiguration()).limits.uploadBytes).toBe(LIMIT);
  expect(receiveFile).toHaveBeenCalled();
});

it.each(['龍 café.png', 'say "hi".png', '100%.png'])('reads the name %s from a plain form', async (filename) => {
  expect(await sendForm(owner, ['file', fileOf('x', filename)])).toMatchObject({ status: 201, filename });
});

describe('nothing is left in storage', () => {
  const tooLarge = { status: 413, code: 'too-large', message: expect.stringContaining('200,000 bytes') };
  const malformed = { status: 400, code: 'invalid-request' };

  it.each<[string, () => Promise<unknown>, object]>([
    ['one byte too many', () => attempt(fileOf(randomBytes(LIMIT + 1), 'a.png')), tooLarge],
    ['a far too large stream', () => attempt(fileOf(randomBytes(LIMIT * 20), 'a.png')), tooLarge],
    ['a far too large form', () => sendForm(owner, ['file', fileOf(randomBytes(LIMIT * 20), 'a.png')]), tooLarge],
    ['an empty file', () => attempt(fileOf('', 'a.png')), { ...invalid('/file'), message: 'a.png is empty.' }],
    ['a name that is too long', () => attempt(fileOf('x', 'n'.repeat(256))), invalid('/filename')],
    ['a name of dots', () => attempt(fileOf('x', '...')), invalid('/filename')],
    ['a name with a NUL', () => sendForm(owner, ['file', sample()], ['filename', 'a\0.png']), invalid('/filename')],
    ['no token', () => sendForm(undefined, ['file', sample()]), { status: 401 }],
    ['a text field posing as the file', () => sendForm(owner, ['file', 'uploads/abc']), invalid('/file')],
    ['a file under another field', () => sendForm(owner, ['image', sample()]), invalid('/file')],
    ['two files', () => sendForm(owner, ['file', sample()], ['file', sample()]), malformed],
    ['a nested field', () => sendForm(owner, ['file', sample()], ['a[999999999]', 'x']), malformed],
    ['a huge field', () => sendForm(owner, ['file', sample()], ['filename', 'x'.repeat(5000)]), malformed],
    ['a form without its end', () => sendRaw(`${FILE_PART}some bytes`), malformed],
    ['a broken second part', () => sendRaw(`${FILE_PART}x\r\n--edge\r\n broken\r\n\r\n\r\n--edge--`), malformed],
    ['no boundary', () => sendRaw('x', { 'content-type': 'multipart/form-data' }), malformed],
    ['an empty body', () => sendRaw(''), malformed],
    ['JSON', () => sendRaw('{"file":"x"}', { 'content-type': 'application/json' }), { status: 415 }],
  ])('after %s', async (_what, upload, refusal) => {
    const before = await storedFiles(server);
    expect(await upload()).toMatchObject(refusal);
    expect(await storedInTheEnd()).toEqual(before);
  });

  it('after an upload by a viewer', async () => {
    const viewer = await joinStudio(server, await foundStudio(server), 'viewer');
    const before = await storedFiles(server);
    expect(await sendForm(viewer, ['file', sample()])).toMatchObject({ status: 403 });
    expect(await storedInTheEnd()).toEqual(before);
  });

  it('after a replay, or a reuse of its key', async () => {
    const [file, options] = [sample(), { idempotencyKey: 'one upload' }];
    const first = await owner.files.upload(file, options);
    const before = await storedFiles(server);
    expect(await owner.files.upload(file, options)).toEqual(first);
    await expect(owner.files.upload(sample(), options)).rejects.toMatchObject({ code: 'idempotency-key-reused' });
    expect(await storedInTheEnd()).toEqual(before);
  });

  it.each([
    ['in the file', ''],
    ['after the file', '\r\n--edge\r\nContent-Disposition: form-data; name="filename"\r\n\r\na'],
  ])('after the connection is cut %s', async (_where, rest) => {
    const before = await storedFiles(server);
    const headers = { ...multipart, authorization: `Bearer ${owner.token()}` };
    const upload = request(`${server.origin}/api/files/upload`, { method: 'POST', headers });
    upload.on('error', () => undefined).write(FILE_PART + 'x'.repeat(50_000) + rest);
    await expect.poll(() => storedFiles(server)).toHaveLength(before.length + 1);
    upload.destroy();
    expect(await storedInTheEnd()).toEqual(before);
  });
});

it('answers a storage fault with a bare 500 and logs the cause', async () => {
  vi.spyOn(server.services.storage, 'write').mockRejectedValueOnce(new Error('EIO on /secret/place'));
  const answer = await sendForm(owner, ['file', fileOf(randomBytes(LIMIT), 'a.png')]);
  expect(answer).toMatchObject({ status: 500, code: 'internal' });
  expect(JSON.stringify(answer)).not.toContain('secret');
  expect(JSON.stringify(server.takeErrors())).toContain('EIO');
});

it('gives an unused upload 24 hours and then deletes it, but keeps one that is used', async () => {
  const [early, late] = [await owner.files.upload(await picture()), await owner.files.upload(await picture())];
  const use = async ({ path }: { path: string }) => submit(server, owner, await picture(), { newMedia: [{ path }] });
  const isStored = async ({ path }: { path: string }) =>
    (await storedFiles(server)).some((file) => file.endsWith(path.replace('uploads/', '')));

  server.advanceClock(23 * HOUR);
  await server.settle();
  const asset = await use(early);
  server.advanceClock(HOUR);
  await expect(use(late)).rejects.toMatchObject(invalid('/newMedia/0/path'));
  server.advanceClock(2 * HOUR);
  await server.settle();

  expect([await isStored(early), await isStored(late)]).toEqual([true, false]);
  expect(await statusOf((await owner.files.getOwnedMediaLink(asset.media[0].id)).url)).toBe(200);
});
