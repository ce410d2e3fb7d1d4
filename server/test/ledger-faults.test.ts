import type { Asset } from '@licet/sdk';
import { expect, it, onTestFinished, vi } from 'vitest';
import { anchorRecords } from '../src/features/ledger/anchor';
import { MINUTE, SECOND } from '../src/platform/clock';
import { anchorsOnChain, certificateHolds, externalChain } from './support/chain';
import { dealIn, publish } from './support/deals';
import { type Person, signUp, visitor } from './support/people';
import { createTestServer } from './support/server';

const SEND = 'eth_sendRawTransaction';

async function serverOnExternalChain(env: Record<string, string> = {}) {
  const chain = await externalChain();
  const server = createTestServer({ env: { ...chain.env, ...env } });
  onTestFinished(async () => {
    await server.destroy();
    expect(server.takeErrors()).toEqual([]);
  });
  await server.start();

  const nextRound = () => {
    server.advanceClock(10 * SECOND);
    return server.settle();
  };
  /** Lets rounds of the job pass until `ask` stops failing. */
  const eventually = <T>(ask: () => Promise<T>) => vi.waitFor(() => nextRound().then(ask), { timeout: 60_000 });
  const summaryOf = async (owner: Person, asset: Asset) => {
    const summary = (await owner.assets.get(asset.id)).blockchain?.summary;
    if (!summary) throw new Error('The record is pending.');
    return summary;
  };
  const ledger = await eventually(async () => {
    await chain.provider.send('evm_mine', []);
    return visitor(server).ledger.get();
  });
  const anchors = () => anchorsOnChain(ledger, chain.provider);
  return { chain, server, ledger, nextRound, eventually, summaryOf, anchors };
}

it.each(['refuse', 'lose-answer'] as const)('anchors ten writes once each when the third fails (%s)', async (fault) => {
  const { chain, server, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  let writes = 0;
  chain.breakWith((method) => (method === SEND && ++writes === 3 ? fault : undefined));

  const summaries = [];
  for (let count = 0; count < 10; count++) {
    const asset = await publish(server, owner);
    summaries.push(await eventually(() => summaryOf(owner, asset)));
  }

  expect(writes).toBe(fault === 'refuse' ? 11 : 10);
  expect(await server.services.db('ledger_records').pluck('hash')).toHaveLength(10);
  expect(await anchors()).toEqual(summaries.map((summary) => summary.transactionHash));
});

it('keeps licensing through an outage and a restart, then anchors the backlog under one root', async () => {
  const { chain, server, ledger, eventually, anchors } = await serverOnExternalChain();
  chain.breakWith(() => 'refuse');
  await server.restart();

  const { creator, license } = await dealIn(server, 'Production');
  await server.settle();
  expect(await creator.licenses.get(license.id)).toMatchObject({ status: 'Active', blockchain: { status: 'Pending' } });
  await expect(creator.licenses.certificate(license.id)).rejects.toMatchObject({ status: 409 });
  expect(await visitor(server).ledger.get()).toEqual(ledger);

  chain.breakWith(undefined);
  const certificate = await eventually(() => creator.licenses.certificate(license.id));
  expect(await certificateHolds(certificate, ledger, chain.provider)).toBe(true);
  expect(await anchors()).toEqual([certificate.anchor.transactionHash]);
});

it('sends the stored transaction when the server stopped between signing and broadcasting', async () => {
  const { chain, server, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  chain.breakWith((method) => (method === SEND ? 'refuse' : undefined));
  const asset = await publish(server, owner);
  const stored = await server.services.db('ledger_transactions').where({ status: 'pending' }).pluck('hash');

  await server.stop();
  chain.breakWith(undefined);
  await server.start();

  expect([(await eventually(() => summaryOf(owner, asset))).transactionHash]).toEqual(stored);
  expect(await anchors()).toEqual(stored);
});

it('anchors once when several workers run at the same time', async () => {
  const { chain, server, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  chain.breakWith(() => 'refuse');
  const asset = await publish(server, owner);
  chain.breakWith(undefined);

  await Promise.all([1, 2, 3].map(() => anchorRecords.run(server.services, {})));

  const { transactionHash } = await eventually(() => summaryOf(owner, asset));
  expect(await anchors()).toEqual([transactionHash]);
});

it('waits for the confirmations, then links to the explorer', async () => {
  const settings = { CHAIN_CONFIRMATIONS: '3', CHAIN_EXPLORER_URL: 'https://explorer.test/' };
  const { chain, server, nextRound, eventually, summaryOf, anchors } = await serverOnExternalChain(settings);
  const owner = await signUp(server);
  const asset = await publish(server, owner);
  await eventually(async () => expect(await anchors()).toHaveLength(1));

  await chain.provider.send('evm_mine', []);
  await nextRound();
  await expect(summaryOf(owner, asset)).rejects.toThrow('pending');

  await chain.provider.send('evm_mine', []);
  await nextRound();
  expect(await summaryOf(owner, asset)).toMatchObject({
    local: false,
    explorerUrl: `https://explorer.test/tx/${(await anchors())[0]}`,
  });
});

it('sends a transaction again when a reorganization drops it', async () => {
  const { chain, server, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  const asset = await publish(server, owner);
  const { transactionHash } = await eventually(() => summaryOf(owner, asset));

  await chain.provider.send('anvil_rollback', [1]);

  await eventually(async () => expect(await anchors()).toEqual([transactionHash]));
  expect(await eventually(() => summaryOf(owner, asset))).toMatchObject({ transactionHash });
});

it('signs again when other software has used its nonce', async () => {
  const { chain, server, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  chain.breakWith((method) => (method === SEND ? 'refuse' : undefined));
  const asset = await publish(server, owner);

  await chain.wallet.sendTransaction({ to: chain.wallet.address });
  chain.breakWith(undefined);
  server.advanceClock(10 * MINUTE);

  const { transactionHash } = await eventually(() => summaryOf(owner, asset));
  expect(await anchors()).toEqual([transactionHash]);
});

it('moves what is unconfirmed to a new chain, and leaves the rest where it is', async () => {
  const { chain, server, ledger, eventually, summaryOf } = await serverOnExternalChain();
  const owner = await signUp(server);
  const anchored = await publish(server, owner);
  await eventually(() => summaryOf(owner, anchored));
  chain.breakWith((method) => (method === SEND ? 'refuse' : undefined));
  const waiting = await publish(server, owner);

  await server.restart((await externalChain()).env);

  const { address } = await eventually(() => summaryOf(owner, waiting));
  expect(address).not.toBe(ledger.registry);
  expect(await visitor(server).ledger.get()).toMatchObject({ registry: address });
  expect(await summaryOf(owner, anchored)).toMatchObject({ address: ledger.registry });
});
