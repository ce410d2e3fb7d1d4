import { assertSafeToServe, readConfig, withScannerFound } from '../config';
import { listenForMetrics } from '../http/metrics-listener';
import { jobs, subscribers } from '../jobs';
import { createWorker, type Worker } from '../platform/jobs/worker';
import { openRuntime, type Runtime } from '../runtime';
import { keepHeapSmall } from './heap';
import { printColumns } from './print';
import { runUntilStopped } from './shutdown';

export async function work(): Promise<void> {
  const config = await withScannerFound(readConfig(process.env, false));
  assertSafeToServe(config);
  if (!config.CHAIN_RPC_URL) {
    throw new Error('A separate worker needs CHAIN_RPC_URL: the local chain belongs to one server process.');
  }

  keepHeapSmall();
  await runUntilStopped(config, async () => {
    const metrics = await listenForMetrics(config);
    let runtime: Runtime | undefined;
    let worker: Worker | undefined;
    const close = async (): Promise<void> => {
      metrics?.announceStop();
      await worker?.stop();
      await metrics?.close();
      await runtime?.close();
    };

    try {
      runtime = await openRuntime(config);
      worker = await createWorker(runtime.services, jobs, subscribers);
      worker.start();
      metrics?.serve(runtime.services);
      printColumns(Object.entries({ ...runtime.parts, ...(metrics && { Metrics: metrics.description }) }));
      console.log('\nThe worker is running.');
      return { worker, close };
    } catch (error) {
      await close();
      throw error;
    }
  });
}
