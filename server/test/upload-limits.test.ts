import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { beforeEach, expect, it, vi } from 'vitest';
import { loadActorAs } from '../src/features/accounts/load-actor';
import { receiveFile } from '../src/features/files/receive-file';
import { HOUR } from '../src/platform/clock';
import { present } from '../src/platform/collections';
import { submit } from './support/deals';
import { fileOf, picture } from './support/files';
import { foundStudio, joinStudio, type Person, signUp } from './support/people';
import { refusal, refusedWith } from './support/refusals';
import { storedFiles } from './support/requests';
import { useServer } from './support/server';
import { append, startUpload } from './support/tus';

const MB = 1_000_000;
const server = useServer({
  env: { LICET_MAX_UPLOAD_BYTES: String(40 * MB), LICET_MAX_ACCOUNT_BYTES: String(50 * MB) },
});
const upload = (byteSize: number) => owner.files.upload(fileOf(randomBytes(byteSize), 'a.png'));
const eventually = <T>(read: () => Promise<T>) => expect.poll(read, { timeout: 30_000 });
let owner: Person;
beforeEach(async () => {
  owner = await signUp(server);
});

async function leaveRoomFor(byteSize: number) {
  await startUpload(owner, 25 * MB);
  return startUpload(owner, 25 * MB - byteSize);
}

/** A multipart upload that has sent the start of its file, and goes no further. */
function openForm(headers: Record<string, number>, sentBytes: number) {
  const form = request(`${server.origin}/api/files/upload`, {
    method: 'POST',
    headers: {
      ...headers,
      authorization: `Bearer ${owner.token()}`,
      'content-type': 'multipart/form-data; boundary=edge',
    },
  });
  form.write('--edge\r\nContent-Disposition: form-data; name="file"; filename="a.png"\r\n\r\n');
  form.on('error', () => undefined).write(Buffer.alloc(sentBytes));
  return form;
}

it('states both limits, and names the one that a file would pass before it is sent', async () => {
  expect((await owner.system.getConfiguration()).limits).toMatchObject({ uploadBytes: 40 * MB, accountBytes: 50 * MB });
  expect(await refusal(startUpload(owner, 40 * MB + 1))).toMatchObject({
    code: 'too-large',
    message: 'The file is over the limit of 40 MB (40,000,000 bytes) for one file.',
  });
  await leaveRoomFor(100);
  expect(await refusal(startUpload(owner, 101))).toMatchObject({
    status: 413,
    code: 'storage-limit',
    message: expect.stringContaining('storage limit of 50 MB (50,000,000 bytes). It has 100 bytes left.'),
  });
});

it('counts files and unfinished uploads to the byte, and frees a cancelled one', async () => {
  const { id } = await leaveRoomFor(100);
  const before = await storedFiles(server);
  await append(owner, id, 0, randomBytes(10));
  expect(await refusedWith(upload(101))).toBe('413 storage-limit');
  await owner.files.cancelUpload(id);
  expect(await storedFiles(server)).toEqual(before);

  await upload(101);
  expect(await owner.files.getUsage()).toEqual({ storedBytes: 101, uploadingBytes: 25 * MB, limitBytes: 50 * MB });
});

it('gives the last of the room to one of many simultaneous uploads', async () => {
  await leaveRoomFor(100);
  const raced = await Promise.allSettled([1, 2, 3, 4].flatMap(() => [upload(60), startUpload(owner, 60)]));
  expect(raced.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
});

it.each([
  ['states its length', { 'content-length': 30 * MB }, 1000],
  ['is a stream', {}, 17 * MB],
])('holds room for a multipart upload that %s, until it is cut', async (_kind, headers, sentBytes) => {
  const form = openForm(headers, sentBytes);
  await eventually(async () => (await owner.files.getUsage()).uploadingBytes).toBeGreaterThan(16 * MB);
  expect(await refusedWith(startUpload(owner, 35 * MB))).toBe('413 storage-limit');
  form.destroy();
  await eventually(() => owner.files.getUsage()).toMatchObject({ storedBytes: 0, uploadingBytes: 0 });
});

it('refuses a multipart upload by its length, without waiting for its bytes', async () => {
  await leaveRoomFor(MB);
  const form = openForm({ 'content-length': 30 * MB }, 1000);
  const status = await new Promise((resolve) => form.once('response', (answer) => resolve(answer.statusCode)));
  form.destroy();
  expect(status).toBe(413);
});

it('counts assets that move into an organization against its limit', async () => {
  const member = owner;
  const asset = await submit(server, member, await picture());
  await server.settle();
  owner = await foundStudio(server);
  const joined = await joinStudio(server, owner, 'uploader', member);
  const { id } = await leaveRoomFor(1);
  const move = () => joined.organizations.moveAssets(owner.accountId, { assetIds: [asset.id] });
  expect(await refusedWith(move())).toBe('413 storage-limit');
  await owner.files.cancelUpload(id);
  await move();
  expect(await owner.files.getUsage()).toMatchObject({ storedBytes: asset.media[0].byteSize });
});

it('answers a full disk with 503, and keeps nothing of the request', async () => {
  const { id } = await startUpload(owner, MB);
  const before = await storedFiles(server);
  const { storage } = server.services;
  const write = storage.write.bind(storage);
  async function* filling(content: Readable) {
    yield (await content[Symbol.asyncIterator]().next()).value;
    throw Object.assign(new Error('ENOSPC on /secret/place'), { code: 'ENOSPC' });
  }
  const full = vi
    .spyOn(storage, 'write')
    .mockImplementation((key, content) => write(key, Readable.from(filling(content))));
  const answers = [await refusal(upload(MB)), await refusal(append(owner, id, 0, randomBytes(MB)))];
  full.mockRestore();

  for (const answer of answers) {
    expect(answer).toMatchObject({ status: 503, code: 'storage-full', message: expect.not.stringContaining('secret') });
  }
  expect(server.takeErrors()).toHaveLength(2);
  expect(await storedFiles(server)).toEqual(before);
  expect(await owner.files.getUploadStatus(id)).toMatchObject({ receivedBytes: 0 });
});

it('sweeps what was abandoned or left by a crash, but not an upload that still moves', async () => {
  await server.settle();
  const before = await storedFiles(server);
  const [stalled, unused, moving] = [
    await startUpload(owner, 2),
    await startUpload(owner, 1),
    await startUpload(owner, 3),
  ];
  for (const { id } of [stalled, unused, moving]) await append(owner, id, 0, randomBytes(1));
  await owner.files.finishUpload(unused.id);
  await server.settle();
  // As if the process had died between storing a file and committing its row.
  const actor = present(await loadActorAs(server.services.db, owner.userId, owner.accountId), 'actor');
  await receiveFile(
    { ...server.services, actor },
    { content: Readable.from([randomBytes(1)]), filename: 'a.png', expectedBytes: 1 },
  );

  server.advanceClock(20 * HOUR);
  await append(owner, moving.id, 1, randomBytes(1));
  server.advanceClock(6 * HOUR);
  await server.settle();

  const added = (await storedFiles(server)).filter((file) => !before.includes(file));
  expect(added).toEqual([expect.stringContaining('parts'), expect.stringContaining('parts')]);
  expect(await owner.files.getUsage()).toMatchObject({ storedBytes: 0, uploadingBytes: 3 });
  expect(await refusedWith(owner.files.getUploadStatus(stalled.id))).toBe('404 not-found');
  expect(await owner.files.getUploadStatus(moving.id)).toMatchObject({ receivedBytes: 2 });
});
