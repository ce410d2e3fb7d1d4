import type { Certificate } from '@licet/sdk';
import { Transaction } from 'ethers';
import { expect, it } from 'vitest';
import { anchorRecords } from '../src/features/ledger/anchor';
import { MINUTE } from '../src/platform/clock';
import { asFile, BOTH_HOLD, bothChecks, certificateHolds, externalChain, signedBy } from './support/chain';
import { dealIn, publish } from './support/deals';
import { SEND, serverOnExternalChain } from './support/external-ledger';
import { signUp, visitor } from './support/people';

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
  await expect(creator.licenses.getCertificate(license.id)).rejects.toMatchObject({ status: 409 });
  expect(await visitor(server).ledger.get()).toEqual(ledger);

  chain.breakWith(undefined);
  const certificate = await eventually(() => creator.licenses.getCertificate(license.id));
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
  const { chain, server, nextRound, eventually, summaryOf, anchors } = await serverOnExternalChain(settings, {
    chainId: 4242,
  });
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

it('sends a transaction again when a reorganization drops it, and its certificate holds at the new time', async () => {
  const { chain, server, ledger, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  const asset = await publish(server, owner);
  const { transactionHash, token, anchoredAt } = await eventually(() => summaryOf(owner, asset));
  const certificate = asFile(await owner.ledger.getCertificate(token));

  chain.breakWith(() => 'refuse');
  await chain.provider.send('anvil_rollback', [1]);
  await chain.provider.send('evm_mine', [Date.parse(anchoredAt) / 1000 + 3600]);
  chain.breakWith((method) => (method === SEND ? 'refuse' : undefined));
  const dropped = { fault: { code: 'not-anchored' } };
  await eventually(async () => expect(await bothChecks(server, certificate, ledger)).toMatchObject([dropped, dropped]));
  chain.breakWith(undefined);

  const again = await eventually(() => summaryOf(owner, asset));
  expect([again.transactionHash, ...(await anchors())]).toEqual([transactionHash, transactionHash]);
  const moved = {
    holds: true,
    anchoredAt: again.anchoredAt,
    notes: expect.arrayContaining([expect.stringContaining("Only the chain's time")]),
  };
  expect(await bothChecks(server, certificate, ledger)).toMatchObject([moved, moved]);
});

it('follows a transaction that moved to another block between two rounds', async () => {
  const { chain, server, eventually, summaryOf } = await serverOnExternalChain();
  const owner = await signUp(server);
  const asset = await publish(server, owner);
  const { transactionHash, anchoredAt } = await eventually(() => summaryOf(owner, asset));
  const raw = await chain.provider.send('eth_getRawTransactionByHash', [transactionHash]);

  await server.worker.stop();
  await chain.provider.send('anvil_rollback', [1]);
  await chain.provider.send('evm_setNextBlockTimestamp', [Date.parse(anchoredAt) / 1000 + 60]);
  await chain.provider.send('eth_sendRawTransactionSync', [raw]);
  await anchorRecords.run(server.services, {});

  expect(Date.parse((await summaryOf(owner, asset)).anchoredAt)).toBe(Date.parse(anchoredAt) + MINUTE);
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

it('finds the anchor when a wallet has sped the transaction up', async () => {
  const { chain, server, ledger, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const owner = await signUp(server);
  chain.breakWith((method) => (method === SEND ? 'refuse' : undefined));
  const asset = await publish(server, owner);
  const [raw] = await server.services.db('ledger_transactions').where({ status: 'pending' }).pluck('raw');

  await chain.provider.send('anvil_mine', [5, 2]);
  const { to, data, nonce } = Transaction.from(raw);
  const { hash } = await chain.wallet.sendTransaction({ to, data, nonce, gasLimit: 100_000 });
  await chain.provider.send('anvil_mine', [5, 2]);
  chain.breakWith(undefined);
  server.advanceClock(10 * MINUTE);

  const { transactionHash, token } = await eventually(() => summaryOf(owner, asset));
  expect([transactionHash, ...(await anchors())]).toEqual([hash, hash]);
  expect(await certificateHolds(await owner.ledger.getCertificate(token), ledger, chain.provider)).toBe(true);
});

it('takes a configured development chain for a local one, and waits for no second block there', async () => {
  const { server, ledger, eventually, summaryOf } = await serverOnExternalChain({ CHAIN_CONFIRMATIONS: '' });
  const owner = await signUp(server);
  const asset = await publish(server, owner);

  expect([ledger, await eventually(() => summaryOf(owner, asset))]).toMatchObject([{ local: true }, { local: true }]);
});

it('moves what is unconfirmed to a new chain, and leaves the rest where it is', async () => {
  const { chain, server, ledger, eventually, summaryOf } = await serverOnExternalChain();
  const owner = await signUp(server);
  const anchored = await publish(server, owner);
  const { token } = await eventually(() => summaryOf(owner, anchored));
  const before = await owner.ledger.getCertificate(token);
  chain.breakWith((method) => (method === SEND ? 'refuse' : undefined));
  const waiting = await publish(server, owner);

  await server.restart((await externalChain()).env);

  const { address } = await eventually(() => summaryOf(owner, waiting));
  expect(address).not.toBe(ledger.registry);
  expect(await visitor(server).ledger.get()).toMatchObject({ registry: address });
  expect(await summaryOf(owner, anchored)).toMatchObject({ address: ledger.registry });

  // The old chain proves a certificate under the key that signed it, and the server knows both keys.
  const after = await owner.ledger.getCertificate(token);
  const { signer } = await visitor(server).ledger.get();
  expect(await certificateHolds(before, ledger, chain.provider)).toBe(true);
  expect(await certificateHolds(after, { ...ledger, signer }, chain.provider)).toBe(true);
  const verify = (certificate: Certificate) =>
    visitor(server).ledger.verifyCertificate({ file: asFile(certificate).toString('base64') });
  expect([await verify(before), await verify(after)]).toMatchObject(BOTH_HOLD);

  const newest = await publish(server, owner);
  const genuine = await owner.ledger.getCertificate((await eventually(() => summaryOf(owner, newest))).token);
  expect(await verify(signedBy(chain.wallet, genuine))).toMatchObject({ fault: { code: 'other-signer' } });
});
