import { setTimeout as sleep } from 'node:timers/promises';
import { type AppOptions, createApp } from './app';
import { assertSafeToServe, type Config, withScannerFound } from './config';
import { restoreLocalChain } from './features/ledger/anchor';
import { handlers } from './handlers';
import { listen } from './http/listener';
import { listenForMetrics, type MetricsListener } from './http/metrics-listener';
import { jobs, subscribers } from './jobs';
import { SECOND } from './platform/clock';
import { createWorker, type Worker } from './platform/jobs/worker';
import { openRuntime, type Overrides, type Runtime } from './runtime';

interface DemoSignIns {
  password: string;
  accounts: { email: string; description: string }[];
}

export interface RunningServer extends Runtime {
  url: string;
  worker: Worker;
  demo?: DemoSignIns;
}

export type ServerOptions = Overrides & Pick<AppOptions, 'checkAnswers'>;

/** Resolves once it is ready to serve. If a part fails to start, those before it are closed again. */
export async function startServer(given: Config, options: ServerOptions = {}): Promise<RunningServer> {
  const config = await withScannerFound(given);
  assertSafeToServe(config);
  const listener = await listen(config.HOST, config.PORT);
  let metrics: MetricsListener | undefined;
  let runtime: Runtime | undefined;
  let worker: Worker | undefined;
  const close = async (): Promise<void> => {
    // Streams never end by themselves, and the listener waits for every open answer.
    await runtime?.services.feed.close();
    await Promise.all([listener.close(config.LICET_SHUTDOWN_SECONDS * SECOND), worker?.stop()]);
    await metrics?.close();
    await runtime?.close();
  };
  const closeWithNotice = async (): Promise<void> => {
    listener.announceStop();
    metrics?.announceStop();
    await sleep(config.LICET_SHUTDOWN_DELAY_SECONDS * SECOND);
    await close();
  };

  try {
    metrics = await listenForMetrics(config);
    const url = config.LICET_PUBLIC_URL ?? listener.url;
    runtime = await openRuntime({ ...config, LICET_PUBLIC_URL: url }, options);
    const { services } = runtime;
    const demo = config.demo
      ? await (
          await import('./demo/load-demo')
        ).loadDemo(services, { origin: url, password: config.LICET_DEMO_PASSWORD })
      : undefined;

    await restoreLocalChain(services);
    worker = await createWorker(services, jobs, subscribers);
    worker.start();
    services.matcher?.follow(services.db);
    listener.serve(
      createApp({
        services,
        handlers,
        publicUrl: config.LICET_PUBLIC_URL,
        trustProxy: config.LICET_TRUST_PROXY,
        corsOrigins: config.LICET_CORS_ORIGINS,
        checkAnswers: options.checkAnswers,
        onWrite: worker.wake,
        countRequest: metrics?.countRequest,
      }),
    );
    metrics?.serve(services);
    const parts = { ...runtime.parts, ...(metrics && { Metrics: metrics.description }) };
    return { ...runtime, parts, url, worker, demo, close: closeWithNotice };
  } catch (error) {
    await close();
    throw error;
  }
}
