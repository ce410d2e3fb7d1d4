import { HDNodeWallet, parseUnits, toQuantity } from 'ethers';
import { expect, it, onTestFinished, vi } from 'vitest';
import { anchorRecords } from '../src/features/ledger/anchor';
import { MINUTE } from '../src/platform/clock';
import { externalChain } from './support/chain';
import { publish } from './support/deals';
import { SEND, serverOnExternalChain } from './support/external-ledger';
import { appointOperator } from './support/operator';
import { type Person, signUp } from './support/people';
import { createTestServer } from './support/server';

const ANVIL_KEY = HDNodeWallet.fromPhrase(`${'test '.repeat(11)}junk`).privateKey;
const gwei = (amount: number) => parseUnits(String(amount), 'gwei');

async function warnings(person: Person) {
  const { results } = await person.notifications.list();
  return results.filter(({ kind }) => kind === 'chain-blocked').map(({ message }) => message);
}

/** A transaction that waits, on a chain that mines only when it is told to. Only the test runs the job. */
async function stuck(env: Record<string, string> = {}, hardfork?: string) {
  const ledger = await serverOnExternalChain(env, { hardfork });
  const { chain, server } = ledger;
  const admin = await appointOperator(server);
  await chain.provider.send('evm_setAutomine', [false]);
  const asset = await publish(server, admin);
  await server.worker.stop();
  const round = async (afterMs: number) => {
    server.advanceClock(afterMs);
    await anchorRecords.run(server.services, {});
    return admin.operator.getChainStatus();
  };
  return { ...ledger, admin, asset, round, first: (await round(0)).openTransaction };
}

it.each([
  ['cancun', 2],
  ['berlin', 0],
])('raises a stuck fee under the same nonce (%s)', async (hardfork, type) => {
  const { chain, admin, asset, round, first, summaryOf, anchors } = await stuck({}, hardfork);
  expect(await round(MINUTE)).toMatchObject({
    waitingRecords: 1,
    oldestWaitingAt: expect.any(String),
    openTransaction: { hash: first?.hash, replacements: 0, confirmations: 0 },
  });

  const { openTransaction: second } = await round(2 * MINUTE);
  expect(second).toMatchObject({ nonce: first?.nonce, replacements: 1 });
  expect(Number(second?.feeGwei)).toBeGreaterThan(Number(first?.feeGwei) * 1.125);
  await chain.provider.send('evm_mine', []);

  expect(await round(0)).toMatchObject({ waitingRecords: 0 });
  const { transactionHash } = await summaryOf(admin, asset);
  expect([transactionHash, ...(await anchors())]).toEqual([second?.hash, second?.hash]);
  expect((await chain.provider.getTransaction(transactionHash))?.type).toBe(type);
});

it('counts the cheaper version if that is mined, though the server stopped after storing a dearer one', async () => {
  const { chain, server, admin, asset, round, first, eventually, summaryOf, anchors } = await stuck();
  chain.breakWith((method) => (method === SEND ? 'refuse' : undefined));
  expect((await round(3 * MINUTE)).openTransaction).toMatchObject({ replacements: 1 });

  await server.stop();
  await chain.provider.send('evm_mine', []);
  chain.breakWith(undefined);
  server.advanceClock(60 * MINUTE);
  await server.start();

  const { transactionHash } = await eventually(() => summaryOf(admin, asset));
  expect([transactionHash, ...(await anchors())]).toEqual([first?.hash, first?.hash]);
});

it('never offers more than the cap, tells the operator, and goes on when the cap is raised', async () => {
  const { chain, server, admin, asset, round, eventually, summaryOf, anchors } = await stuck({
    CHAIN_MAX_FEE_GWEI: '20',
  });
  await chain.provider.send('anvil_dropAllTransactions', []);
  await chain.provider.send('anvil_setNextBlockBaseFeePerGas', [toQuantity(gwei(100))]);
  await chain.provider.send('evm_mine', []);

  await round(3 * MINUTE);
  expect(await round(3 * MINUTE)).toMatchObject({
    openTransaction: { feeGwei: '20.0', replacements: 1 },
    lastProblem: { code: 'fee-cap' },
  });

  await chain.provider.send('evm_setAutomine', [true]);
  await server.restart({ CHAIN_MAX_FEE_GWEI: '300' });
  const { transactionHash } = await eventually(() => summaryOf(admin, asset));
  expect(await anchors()).toEqual([transactionHash]);
  expect(await warnings(admin)).toEqual([expect.stringContaining('CHAIN_MAX_FEE_GWEI (20.0)')]);
});

it('tells operators once of an empty wallet and of a lasting outage, and recovers from both', async () => {
  const { chain, server, ledger, nextRound, eventually, summaryOf, anchors } = await serverOnExternalChain();
  const [admin, owner] = [await appointOperator(server), await signUp(server)];
  await chain.provider.send('anvil_setBalance', [ledger.signer, '0x0']);
  const asset = await publish(server, owner);
  server.advanceClock(10 * MINUTE);
  await nextRound();

  expect(await admin.operator.getChainStatus()).toMatchObject({
    ...ledger,
    wallet: { balance: '0.0', anchorsLeft: 0 },
    waitingRecords: 1,
    openTransaction: { replacements: 0 },
    lastProblem: { code: 'empty-wallet' },
  });
  expect(await warnings(admin)).toEqual([expect.stringContaining(`Send funds to ${ledger.signer}`)]);
  await chain.fund();
  const { transactionHash } = await eventually(() => summaryOf(owner, asset));
  expect(await anchors()).toEqual([transactionHash]);
  expect((await admin.operator.getChainStatus()).lastProblem).toHaveProperty('endedAt');

  chain.breakWith(() => 'refuse');
  await nextRound();
  expect(await admin.operator.getChainStatus()).toMatchObject({
    ...ledger,
    nodeFailure: expect.stringContaining('503'),
  });
  expect(await warnings(admin)).toHaveLength(1);
  server.advanceClock(5 * MINUTE);
  await nextRound();
  await nextRound();
  expect(await warnings(admin)).toEqual([expect.stringContaining('503'), expect.any(String)]);
  expect(await warnings(owner)).toEqual([]);
});

it('tells the operator of a chain that makes no block to confirm with', async () => {
  const { chain, server, eventually } = await serverOnExternalChain({ CHAIN_CONFIRMATIONS: '' }, { chainId: 4242 });
  const admin = await appointOperator(server);
  await publish(server, admin);

  server.advanceClock(3 * MINUTE);
  await eventually(async () =>
    expect(await admin.operator.getChainStatus()).toMatchObject({
      local: false,
      requiredConfirmations: 2,
      openTransaction: { confirmations: 1 },
      lastProblem: { code: 'endpoint', message: expect.stringContaining('set CHAIN_CONFIRMATIONS to 1') },
    }),
  );

  await chain.provider.send('evm_mine', []);
  await eventually(async () => expect((await admin.operator.getChainStatus()).lastProblem).toHaveProperty('endedAt'));
});

it('refuses a public key on a real chain, even if the node was down at the start', async () => {
  const chain = await externalChain({ chainId: 8453 });
  const server = createTestServer({ env: { ...chain.env, CHAIN_PRIVATE_KEY: ANVIL_KEY } });
  onTestFinished(() => server.destroy());
  await expect(server.start()).rejects.toThrow('CHAIN_PRIVATE_KEY is a public development key');

  chain.breakWith(() => 'refuse');
  await server.start();
  const admin = await appointOperator(server);
  chain.breakWith(undefined);
  await anchorRecords.run(server.services, {});
  expect(await server.services.db('ledger_transactions')).toEqual([]);
  expect((await admin.operator.getChainStatus()).nodeFailure).toContain('public development key');

  const development = await externalChain();
  await server.restart({ CHAIN_RPC_URL: development.env.CHAIN_RPC_URL });
  await development.fund((await admin.operator.getChainStatus()).signer);
  await vi.waitFor(() => anchorRecords.run(server.services, {}).then(() => admin.ledger.get()), { timeout: 60_000 });
});
