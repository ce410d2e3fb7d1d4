import { createApp } from './app';
import { assertSafeToServe, type Config, withScannerFound } from './config';
import { restoreLocalChain } from './features/ledger/anchor';
import { handlers } from './handlers';
import { listen } from './http/listener';
import { jobs, subscribers } from './jobs';
import { createWorker, type Worker } from './platform/jobs/worker';
import { openRuntime, type Overrides, type Runtime } from './runtime';

export interface DemoSignIns {
  password: string;
  accounts: { email: string; description: string }[];
}

export interface RunningServer extends Runtime {
  url: string;
  worker: Worker;
  demo?: DemoSignIns;
}

export interface ServerOptions extends Overrides {
  validateResponses?: boolean;
}

/** Resolves once it is ready to serve. If a part fails to start, those before it are closed again. */
export async function startServer(given: Config, options: ServerOptions = {}): Promise<RunningServer> {
  const config = await withScannerFound(given);
  assertSafeToServe(config);
  const listener = await listen(config.HOST, config.PORT);
  let runtime: Runtime | undefined;
  let worker: Worker | undefined;
  const close = async (): Promise<void> => {
    // Streams never end by themselves, and the listener waits for every open answer.
    await runtime?.services.feed.close();
    await listener.close();
    await worker?.stop();
    await runtime?.close();
  };

  try {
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
        validateResponses: options.validateResponses ?? false,
        onWrite: worker.wake,
      }),
    );
    return { ...runtime, url, worker, demo, close };
  } catch (error) {
    await close();
    throw error;
  }
}
