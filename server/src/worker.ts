import type { Config } from './config';
import { listenForMetrics } from './http/metrics-listener';
import { jobs, subscribers } from './jobs';
import { createWorker, type Worker } from './platform/jobs/worker';
import { openRuntime, type Overrides, type Runtime } from './runtime';

/** All of a server but its API. If a part fails to start, those before it are closed again. */
export async function startWorker(config: Config, overrides: Overrides = {}): Promise<Runtime & { worker: Worker }> {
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
    runtime = await openRuntime(config, overrides);
    const { services } = runtime;
    worker = await createWorker(services, jobs, subscribers);
    worker.start();
    services.matcher?.follow(services.db);
    metrics?.serve(services);
    const parts = { ...runtime.parts, ...(metrics && { Metrics: metrics.description }) };
    return { services, parts, worker, close };
  } catch (error) {
    await close();
    throw error;
  }
}
