import { assertSafeToServe, withScannerFound } from '../config';
import { keepHeapSmall } from '../platform/heap';
import { startWorker } from '../worker';
import { printColumns } from './print';
import { readSettings } from './settings';
import { runUntilStopped } from './shutdown';

export async function work(): Promise<void> {
  const config = await withScannerFound(readSettings());
  assertSafeToServe(config);
  if (!config.CHAIN_RPC_URL) {
    throw new Error('A separate worker needs CHAIN_RPC_URL: the local chain belongs to one server process.');
  }

  keepHeapSmall();
  await runUntilStopped(config, async (stopping) => {
    const running = await startWorker(config, { stopping });
    printColumns(Object.entries(running.parts));
    console.log('\nThe worker is running.');
    return running;
  });
}
