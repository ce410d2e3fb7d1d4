import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { hexlify, randomBytes } from 'ethers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { hashRecord } from '../../common/ledger/read-certificate';
import { anchorRecords } from '../src/features/ledger/anchor';
import { insertMany } from '../src/platform/database/dialect';
import { newId } from '../src/platform/ids';
import { enqueueJob } from '../src/platform/jobs/job';
import { transact } from '../src/platform/transaction';
import { bundled } from './support/bundled';
import { asFile, BOTH_HOLD, bothChecks } from './support/chain';
import { dealIn, publish } from './support/deals';
import { SEND, serverOnExternalChain } from './support/external-ledger';
import { signUp } from './support/people';
import type { TestServer } from './support/server';

/** Before anything is stored, between storing and sending, with the answer lost, and between mining and noting it. */
const KILL_POINTS = [
  ['eth_estimateGas', 'refuse'],
  [SEND, 'refuse'],
  [SEND, 'lose-answer'],
  ['eth_getTransactionReceipt', 'refuse'],
] as const;

/** Records without a subject, which cost nothing to make. */
async function addRecords({ services: { db } }: TestServer, count: number) {
  const records = Array.from({ length: count }, (_, index) => {
    const [canonical, salt] = [JSON.stringify({ index }), hexlify(randomBytes(32))];
    const subject = { kind: 'asset.published', subject_type: 'asset', subject_id: newId(), event_id: newId() } as const;
    return { ...subject, hash: hashRecord(salt, canonical), canonical, salt, created_at: 0 };
  });
  await insertMany(db, 'ledger_records', records);
}

/** Each record is in one confirmed transaction, and the chain has those transactions and no others. */
async function expectEachAnchoredOnce({ services: { db } }: TestServer, onChain: string[]) {
  const anchors = await db('ledger_records')
    .leftJoin('ledger_transactions as anchors', 'anchors.id', 'transaction_id')
    .distinct('anchors.nonce', 'anchors.hash', 'anchors.status')
    .orderBy('anchors.nonce');
  expect(anchors).toMatchObject(onChain.map((hash) => ({ hash, status: 'confirmed' })));
}

it('anchors each record once, and keeps its certificates, wherever the server process is killed', async () => {
  const program = await bundled('server/src/main.ts');
  const { chain, server, ledger, eventually, anchors } = await serverOnExternalChain();
  const { creator, license } = await dealIn(server, 'Production');
  const certificate = asFile(await eventually(() => creator.licenses.getCertificate(license.id)));
  await server.worker.stop();
  const anchoredBefore = (await anchors()).length;

  for (const [point, failure] of KILL_POINTS) {
    await addRecords(server, 3);
    await transact(server.services, (change) => enqueueJob(change, 'ledger.anchor', {}, { runAt: 0 }));
    const child = spawn(process.execPath, [program, 'start'], {
      env: { ...server.environment, PORT: '0' },
      stdio: 'ignore',
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let hasSigned = false;
    chain.breakWith((method) => {
      hasSigned ||= method === 'eth_estimateGas';
      return hasSigned && method === point && child.kill('SIGKILL') ? failure : undefined;
    });
    expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);
    // Its claim would keep the next process from sending until it ran out.
    await server.services.db('jobs').whereNotNull('claim').update({ run_at: 0 });

    chain.breakWith(undefined);
    const recover = () => anchorRecords.run(server.services, {});
    await vi.waitFor(() => recover().then(async () => expectEachAnchoredOnce(server, await anchors())), {
      timeout: 60_000,
    });
    expect(await bothChecks(server, certificate, ledger)).toMatchObject(BOTH_HOLD);
  }
  expect(await anchors()).toHaveLength(anchoredBefore + KILL_POINTS.length);
});

it('does the same wherever the chain is killed, though it comes back empty', async () => {
  const { chain, server, ledger, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  const certificates: Buffer[] = [];

  for (const point of ['eth_estimateGas', SEND, 'eth_getBlockByHash']) {
    let hasSigned = false;
    let isKilled = false;
    chain.breakWith((method) => {
      hasSigned ||= method === 'eth_estimateGas';
      isKilled ||= hasSigned && method === point;
      if (isKilled) chain.kill();
      return isKilled ? 'refuse' : undefined;
    });
    const asset = await publish(server, owner);
    await eventually(async () => expect(isKilled).toBe(true));
    chain.breakWith(() => 'refuse');
    await chain.revive();
    chain.breakWith(undefined);

    const { token } = await eventually(() => summaryOf(owner, asset));
    certificates.push(asFile(await owner.ledger.getCertificate(token)));
    await expectEachAnchoredOnce(server, await anchors());
    for (const file of certificates) expect(await bothChecks(server, file, ledger)).toMatchObject(BOTH_HOLD);
  }
});

it('anchors 10,000 records in five transactions', async () => {
  const { server, eventually, anchors } = await serverOnExternalChain();
  await server.worker.stop();
  await addRecords(server, 10_000);
  server.worker.start();

  await eventually(async () => expectEachAnchoredOnce(server, await anchors()));
  expect(await anchors()).toHaveLength(5);
});
