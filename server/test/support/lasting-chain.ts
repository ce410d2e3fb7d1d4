import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { JsonRpcProvider, Wallet } from 'ethers';
import { vi } from 'vitest';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { findAnvil } from '../../src/adapters/chain/anvil-binary';

/** A node that keeps its blocks when it is restarted, as a public chain does, and a funded key. */
export async function startLastingChain() {
  const folder = mkdtempSync(join(tmpdir(), 'licet-chain-'));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const provider = new JsonRpcProvider(url, 31337, { staticNetwork: true, cacheTimeout: -1, batchMaxCount: 1 });
  const wallet = Wallet.createRandom(provider);
  let anvil: ChildProcess | undefined;

  function discard() {
    anvil?.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  }
  process.once('exit', discard);

  const chain = {
    provider,
    wallet,
    env: { CHAIN_RPC_URL: url, CHAIN_PRIVATE_KEY: wallet.privateKey },
    async start() {
      const options = [
        ...['--host', '127.0.0.1', '--port', String(port), '--no-cors', '--accounts', '0', '--threads', '1'],
        ...['--state', join(folder, 'state.json'), '--prune-history', '64'],
      ];
      anvil = spawn(findAnvil() ?? '', options, { env: { HOME: folder }, stdio: 'ignore' });
      await vi.waitFor(() => provider.getBlockNumber(), 60_000);
    },
    /** anvil saves its state only when it is asked to end. */
    async stop() {
      if (anvil?.kill('SIGTERM')) await once(anvil, 'exit');
    },
    async remove() {
      provider.destroy();
      await chain.stop();
      process.off('exit', discard);
      discard();
    },
  };
  await chain.start();
  await provider.send('anvil_setBalance', [wallet.address, '0xde0b6b3a7640000']);
  return chain;
}
