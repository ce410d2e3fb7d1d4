import { randomBytes, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { createLicet } from '@licet/sdk';
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { StorageUnavailable } from '../src/adapters/storage/storage';
import { contentKey, discardFile, storeOwnFile } from '../src/features/files/receive-file';
import { jobs } from '../src/jobs';
import { MINUTE, SECOND } from '../src/platform/clock';
import { longTransaction } from '../src/platform/database/dialect';
import { enqueueJob } from '../src/platform/jobs/job';
import { createWorker } from '../src/platform/jobs/worker';
import { transact } from '../src/platform/transaction';
import { publish } from './support/deals';
import { bytesOf, picture } from './support/files';
import { mysqlRelay } from './support/mysql-relay';
import { password, type Person, signUp, visitor } from './support/people';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
beforeAll(async () => {
  owner = await signUp(server);
});
afterEach(() => {
  vi.restoreAllMocks();
  server.takeErrors();
});

const UNAVAILABLE = { status: 503, code: 'unavailable', retryAfterMs: 2000 };
const create = (name: string, who: Pick<Person, 'projects'> = owner) =>
  who.projects.create({ name, useCase: 'Games' }, { idempotencyKey: name });
const countNamed = async (name: string) => (await server.services.db('projects').where({ name })).length;
const storeIsAway = () => new StorageUnavailable('The store at secret.example does not answer.');

describe('while the file store is away', () => {
  it('refuses an upload with 503, and does not say where the store is', async () => {
    vi.spyOn(server.services.storage, 'write').mockRejectedValue(storeIsAway());
    const refusal = { ...UNAVAILABLE, message: expect.not.stringContaining('secret') };
    await expect(owner.files.upload(await picture())).rejects.toMatchObject(refusal);
  });

  it('gives back the room that a broken upload held', async () => {
    const { storage } = server.services;
    vi.spyOn(storage, 'write').mockImplementation((_key, content) =>
      buffer(content).then(() => Promise.reject(storeIsAway())),
    );
    const remove = vi.spyOn(storage, 'remove');
    const form = new FormData();
    form.set('file', new Blob([Buffer.alloc(17 * 1024 * 1024)]), 'large.bin');
    await expect(owner.request('/files/upload', { method: 'POST', body: form })).rejects.toMatchObject(UNAVAILABLE);
    expect(await owner.files.getUsage()).toMatchObject({ uploadingBytes: 0 });
    expect(remove).not.toHaveBeenCalled();
  });

  it.each([
    ['the store', storeIsAway()],
    ['a failed disk', Object.assign(new Error('Read-only'), { code: 'EROFS' })],
    ['a full disk', Object.assign(new Error('No room'), { code: 'ENOSPC' })],
  ])('an asset waits for %s for longer than its attempts would last', async (_part, error) => {
    const read = vi.spyOn(server.services.storage, 'copyTo').mockRejectedValue(error);
    const { id } = await publish(server, owner);
    for (let round = 0; round < 8; round++) {
      server.advanceClock(MINUTE);
      await server.settle();
    }
    expect(read.mock.calls.length).toBeGreaterThan(8);
    expect(await owner.assets.get(id)).toMatchObject({ status: 'Pending' });

    read.mockRestore();
    server.advanceClock(MINUTE);
    await server.settle();
    expect(await owner.assets.get(id)).toMatchObject({ status: 'Published' });
  });
});

if (!process.env.TEST_MYSQL_URL) {
  it('answers a full SQLite file with 503, goes on reading, and writes again once there is room', async () => {
    const { db } = server.services;
    const file = await picture();
    // The limit cannot go below the present size.
    await db.raw('pragma max_page_count = 1');
    const fill = async () => {
      for (;;) {
        const project = { name: randomUUID(), useCase: 'Games', description: randomBytes(100).toString('hex') };
        await owner.projects.create(project);
      }
    };
    await expect(fill()).rejects.toMatchObject({ status: 503, code: 'storage-full', retryAfterMs: 5000 });
    const tooLarge = transact(server.services, (change) =>
      change.db('options').insert({ name: 'large', value: 'x'.repeat(100_000) }),
    );
    await expect(tooLarge).rejects.toMatchObject({ code: 'SQLITE_FULL' });
    expect(await owner.account.get()).toMatchObject({ uid: owner.userId });

    await db.raw('pragma max_page_count = 1000000');
    expect(await owner.files.upload(file)).toMatchObject({ byteSize: file.size });
  });
} else {
  describe('with MySQL', () => {
    let relay: Awaited<ReturnType<typeof mysqlRelay>>;
    beforeAll(async () => {
      relay = await mysqlRelay(server.environment.DATABASE_URL ?? '');
      await server.restart({ DATABASE_URL: relay.url });
    });
    afterEach(async () => {
      await relay.mend();
      await vi.waitFor(() => owner.account.get(), 30_000);
    });
    afterAll(async () => {
      await server.stop();
      relay.refuse();
    });

    it.each(['refuse', 'freeze'] as const)('answers 503, and never 401, when told to %s', async (fault) => {
      const file = await picture();
      relay[fault]();
      const outcomes = await Promise.allSettled([
        ...Array.from({ length: 40 }, () => create(randomUUID())),
        owner.account.get(),
        owner.files.upload(file),
        visitor(server).auth.login({ email: owner.email, password }),
        visitor(server).trace.createToken({ grant_type: 'client_credentials', client_id: 'a', client_secret: 'b' }),
      ]);
      for (const outcome of outcomes) expect(outcome).toMatchObject({ reason: UNAVAILABLE });
      await expect(owner.account.get()).rejects.toMatchObject(UNAVAILABLE);
    });

    it('answers 503 when no connection comes free, and leaves a slow query alone', async () => {
      const { db } = server.services;
      const held = await Promise.all(Array.from({ length: db.client.pool.max }, () => db.transaction()));
      const [slow] = await Promise.all([
        held[0].first(db.raw('sleep(6) as wasInterrupted')),
        expect(owner.account.get()).rejects.toMatchObject(UNAVAILABLE),
      ]).finally(() => Promise.all(held.map((transaction) => transaction.commit())));
      expect(slow).toEqual({ wasInterrupted: 0 });
    });

    it('has MySQL end a silent session after a minute, unless it is in a long transaction', async () => {
      const { db } = server.services;
      const limitOf = async (on: typeof db) => (await on.first(db.raw('@@wait_timeout as seconds'))).seconds;
      expect(await longTransaction(db, limitOf)).toBeGreaterThan(3600);
      expect(await Promise.all([db, db, db].map(limitOf))).toEqual([60, 60, 60]);
    });

    it.each([
      ['in the middle of a change', /insert into `events`/, false],
      ['before its commit', /COMMIT/, false],
      ['after its commit', /COMMIT/, true],
    ])('makes a change once that was cut off %s', async (name, at, carriesOut) => {
      relay.cutOff(/insert into `projects`/, at, carriesOut);
      await expect(create(name)).rejects.toMatchObject(UNAVAILABLE);
      expect(await countNamed(name)).toBe(Number(carriesOut));
      expect(await create(name)).toMatchObject({ name });
      expect(await countNamed(name)).toBe(1);
    });

    it('keeps the bytes of an upload whose commit was not answered, and the SDK repeats it by itself', async () => {
      const file = await picture();
      const patient = createLicet({ baseUrl: server.origin, token: owner.token });
      relay.cutOff(/insert into `files`/, /COMMIT/, true);
      const { path, sha256 } = await patient.files.upload(file);
      expect(await server.services.db('files').where({ sha256 })).toHaveLength(1);

      const input = { title: 'Kept', newMedia: [{ path }], terms: { useCases: ['Games'] } };
      const { media } = await owner.assets.set({ type: 'Image', ...input });
      await server.settle();
      const stored = await owner.files.downloadBlob(await owner.files.getOwnedMediaLink(media[0].id));
      expect(await bytesOf(stored)).toEqual(await bytesOf(file));
    });

    it('does not discard an upload whose commit is still under way', async () => {
      const { db, storage, clock } = server.services;
      const { id, byteSize, sha256 } = await storeOwnFile({ ...server.services, actor: owner }, [Buffer.from('kept')]);
      const commit = await db.transaction();
      const file = { id, sha256, filename: 'kept', byte_size: byteSize, created_at: clock.now() };
      await commit('files').insert({ ...file, account_id: owner.accountId, uploaded_by: owner.userId });
      await commit('upload_holds').where({ id }).delete();

      const discarded = discardFile(server.services, id);
      await expect
        .poll(() => db('information_schema.processlist').where('info', 'like', `update%${id}%`))
        .toHaveLength(1);
      await commit.commit();
      await discarded;
      expect(await storage.size(contentKey(id))).toBe(byteSize);
    });

    it('gives a job its attempt back once the database has returned', async () => {
      await server.worker.stop();
      const run = async () => {
        relay.refuse();
        await server.services.db('assets').first();
      };
      const worker = await createWorker(server.services, { ...jobs, 'assets.process': { run } }, []);
      await transact(server.services, (change) => enqueueJob(change, 'assets.process', { assetId: 'cut off' }));
      await worker.drain();
      await relay.mend();

      const job = () => server.services.db('jobs').where({ payload: '{"assetId":"cut off"}' }).first();
      await expect.poll(job).toMatchObject({ status: 'waiting', attempts: 0, claim: null });
      expect((await job())?.run_at).toBeLessThan(server.clock.now() + 10 * SECOND);
    });
  });
}
