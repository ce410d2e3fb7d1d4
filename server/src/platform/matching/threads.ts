import type { ResourceLimits } from 'node:worker_threads';
import type { Piscina } from 'piscina';

type Tasks = Record<string, (...values: never[]) => unknown>;

/** Runs a task in a thread. Its values and its answer are copied across. */
export type Caller<Offered extends Tasks> = <Name extends keyof Offered & string>(
  name: Name,
  ...values: Parameters<Offered[Name]>
) => Promise<ReturnType<Offered[Name]>>;

export interface Threads<Offered extends Tasks> {
  call: Caller<Offered>;
  close(): Promise<void>;
}

interface Pool<Offered extends Tasks> extends Pick<Piscina, 'destroy'> {
  run<Name extends keyof Offered>(
    task: { name: Name; values: Parameters<Offered[Name]> },
    options: { filename: string },
  ): Promise<ReturnType<Offered[Name]>>;
}

/** The build puts the threads' program beside the server's. A thread cannot read TypeScript without a loader. */
const PROGRAM = new URL(
  import.meta.url.endsWith('.ts') ? '../../../../scripts/lib/match-thread.mjs' : './match-thread.js',
  import.meta.url,
);

/** No thread starts before the first call. One that dies fails its task, and is replaced. */
export function openThreads<Offered extends Tasks>(options: {
  maxThreads: number;
  idleTimeout: number;
  resourceLimits?: ResourceLimits;
  onError: (error: unknown) => void;
  program?: URL;
}): Threads<Offered> {
  const { onError, program = PROGRAM, ...limits } = options;
  let pool: Promise<Pool<Offered>> | undefined;
  let isClosed = false;

  async function start(): Promise<Pool<Offered>> {
    const { Piscina } = await import('piscina');
    const started = new Piscina({ ...limits, minThreads: 0, execArgv: [], recordTiming: false });
    started.on('error', onError);
    return started;
  }

  return {
    async call(name, ...values) {
      if (isClosed) throw new Error('The server is stopping.');
      // Named with each task: a pool whose own program cannot be loaded leaves its tasks waiting for good.
      return (await (pool ??= start())).run({ name, values }, { filename: program.href });
    },
    async close() {
      isClosed = true;
      await (await pool)?.destroy();
    },
  };
}
