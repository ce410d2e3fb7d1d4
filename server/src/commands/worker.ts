import { assertSafeToServe, readConfig, withScannerFound } from '../config';
import { jobs, subscribers } from '../jobs';
import { createWorker } from '../platform/jobs/worker';
import { openRuntime } from '../runtime';
import { printColumns } from './print';
import { stopSignal } from './shutdown';

export async function work(): Promise<void> {
  const config = await withScannerFound(readConfig(process.env, false));
  assertSafeToServe(config);
  if (!config.CHAIN_RPC_URL) {
    throw new Error('A separate worker needs CHAIN_RPC_URL: the local chain belongs to one server process.');
  }
  const stopped = stopSignal();
  const runtime = await openRuntime(config);
  try {
    const worker = await createWorker(runtime.services, jobs, subscribers);
    worker.start();
    printColumns(Object.entries(runtime.parts));
    console.log('\nThe worker is running.');
    await stopped;
    await worker.stop();
  } finally {
    await runtime.close();
  }
}
