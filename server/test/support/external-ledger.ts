import type { Asset } from '@licet/sdk';
import { expect, onTestFinished, vi } from 'vitest';
import type { AnvilOptions } from '../../src/adapters/chain/anvil-process';
import { SECOND } from '../../src/platform/clock';
import { anchorsOnChain, externalChain } from './chain';
import { type Person, visitor } from './people';
import { createTestServer } from './server';

export const SEND = 'eth_sendRawTransaction';

export async function serverOnExternalChain(env: Record<string, string> = {}, node?: AnvilOptions) {
  const chain = await externalChain(node);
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
