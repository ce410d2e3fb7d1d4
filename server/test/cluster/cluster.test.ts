import { DeleteObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { id as hashOf } from 'ethers';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { contentKey } from '../../src/features/files/receive-file';
import { newId } from '../../src/platform/ids';
import { balancer, type Exchange } from './balancer';
import { checkAnchors, checkAnswers, checkFiles, checkJobs, checkProcesses, checkWrites, REGISTRY } from './checker';
import { type Cluster, startCluster } from './cluster';
import { inflictFaults } from './faults';
import { type Load, startLoad } from './load';
import { runMainJob } from './main-job';
import { describeRun } from './report';

const plan = { seed: Number(process.env.FAULT_SEED || 1), kills: Number(process.env.FAULT_KILLS || 4) };
if (!Object.values(plan).every(Number.isSafeInteger))
  throw new Error('FAULT_SEED and FAULT_KILLS must be whole numbers.');

let cluster: Cluster;
const undo: (() => unknown)[] = [];
beforeAll(async () => {
  cluster = await startCluster((step) => undo.unshift(step));
});
afterAll(async () => {
  for (const step of undo) await step();
});

it('runs the main job across two servers and two workers, switching server on each request', async () => {
  const exchanges = await runMainJob(cluster);
  expect(exchanges.filter(({ server }, index) => server === exchanges[index - 1]?.server)).toEqual([]);
  expect(checkProcesses(cluster)).toEqual([]);
});

describe(`after ${plan.kills} kills and an outage of each part, with seed ${plan.seed}`, () => {
  let load: Load;
  let exchanges: Exchange[];
  let givenUp: string[];
  let endedAt: number;

  beforeAll(
    async () => {
      const traffic = balancer(cluster);
      exchanges = traffic.exchanges;
      load = await startLoad(cluster, traffic.fetch, plan.seed);
      undo.unshift(() => void load.stop());
      const recoveries = await inflictFaults(cluster, traffic, plan);
      const lastFaultAt = Date.now();
      givenUp = await load.stop();
      endedAt = Date.now();

      const { journal } = load;
      const openWork = async () => [...(await checkJobs(cluster, endedAt)), ...(await checkAnchors(cluster, journal))];
      // What is still open after this is named by the tests below.
      await vi
        .waitUntil(async () => (await openWork()).length === 0, { timeout: 150_000, interval: 1000 })
        .catch(String);
      const run = { seed: plan.seed, journal, exchanges, recoveries, settledMs: Date.now() - lastFaultAt };
      console.log(await describeRun(cluster, run));
    },
    900_000 + plan.kills * 30_000,
  );

  it('every answer was a success, or said when to ask again', () => {
    expect(checkAnswers(exchanges)).toEqual([]);
    expect(givenUp).toEqual([]);
  });

  it('no process has crashed, or logged an error that was not an outage', () => {
    expect(checkProcesses(cluster)).toEqual([]);
  });

  it('every acknowledged write is there exactly once', async () => {
    expect(await checkWrites(cluster, load.journal)).toEqual([]);
    const { licenseId, quantity } = load.journal.usage;
    expect(await load.studio.reports.getLicenseTotals(licenseId)).toMatchObject({ usage: quantity });
  });

  it('every file has its hash', async () => {
    expect(await checkFiles(cluster, load.journal)).toEqual([]);
  });

  it('every job has finished, or visibly failed', async () => {
    expect(await checkJobs(cluster, endedAt)).toEqual([]);
  });

  it('every license and asset is anchored once', async () => {
    expect(await checkAnchors(cluster, load.journal)).toEqual([]);
  });

  it('the checker notices a planted loss or double of each kind', async () => {
    const { db, store, chain, members } = cluster;
    const { journal } = load;
    await Promise.all(members.map((member) => member.kill()));

    const [project] = await db('projects').where({ name: 'first project' });
    await db('projects').insert({ ...project, id: newId() });
    await db('project_links').where({ project_id: project.id, type: 'Prototype' }).delete();
    expect(await checkWrites(cluster, journal)).toEqual([
      expect.stringMatching(/^projects .* 2 times$/),
      expect.stringMatching(/^project_links .* 0 times$/),
    ]);

    const [changed, lost] = journal.files.map(({ id }) => ({ Bucket: store.env.S3_BUCKET, Key: contentKey(id) }));
    await store.client.send(new PutObjectCommand({ ...changed, Body: 'other bytes' }));
    await store.client.send(new DeleteObjectCommand(lost));
    expect((await checkFiles(cluster, journal)).sort()).toEqual([
      'first asset.jpg has another hash',
      'first project.pdf is not in the store',
    ]);

    await db('jobs').where({ kind: 'assets.process' }).orderBy('created_at').limit(1).update({ status: 'waiting' });
    expect(await checkJobs(cluster, endedAt)).toContainEqual(expect.stringMatching(/^assets.process is waiting/));

    const [{ registry }] = await db('ledger_transactions');
    const root = hashOf('a second anchor');
    await chain.wallet.sendTransaction({ to: registry, data: REGISTRY.encodeFunctionData('anchor', [root]) });
    const record = { subject_id: journal.licenses[0], kind: 'license.activated' as const };
    await db('ledger_records')
      .where(record)
      .update({ proof: JSON.stringify([root]) });
    await expect
      .poll(() => checkAnchors(cluster, journal))
      .toEqual(
        expect.arrayContaining([
          `license.activated of ${record.subject_id} has 1 records, 0 anchors`,
          `The root ${root} belongs to no record`,
        ]),
      );

    const answer = { server: 'server-1', request: 'GET /', wasKilled: false, ms: 1 };
    expect(checkAnswers([{ ...answer, status: 500 }, { ...answer, status: 503 }, answer])).toHaveLength(3);
  });
});
