import { constants } from 'node:os';
import type { Config } from '../config';
import { SECOND } from '../platform/clock';
import { succeedsWithin } from '../platform/deadline';
import { errorCode } from '../platform/error-code';
import type { Worker } from '../platform/jobs/worker';

/** A terminal and npm both send the signal for one Ctrl-C. */
const ECHO_MS = SECOND;
const HAND_BACK_MS = SECOND;

interface Running {
  worker: Worker;
  close(): Promise<void>;
}

/** Starts a process's parts, and closes them on Ctrl-C or SIGTERM. It ends the process if they take too long. */
export async function runUntilStopped(
  config: Config,
  start: (stopping: AbortSignal) => Promise<Running>,
): Promise<void> {
  let running: Running | undefined = undefined;
  let deadline: NodeJS.Timeout | undefined;
  const stopping = new AbortController();

  async function giveUp(): Promise<void> {
    console.error('The time to stop has run out. Unfinished jobs are left to the next worker.');
    if (running) await succeedsWithin(HAND_BACK_MS, running.worker.handBack());
    process.exit(0);
  }

  const stopped = stopSignal().then(() => {
    stopping.abort();
    const limitMs = (config.LICET_SHUTDOWN_DELAY_SECONDS + config.LICET_SHUTDOWN_SECONDS) * SECOND;
    deadline = setTimeout(() => void giveUp(), limitMs);
  });
  try {
    running = await start(stopping.signal);
    await stopped;
    await running.close();
  } catch (error) {
    if (!stopping.signal.aborted || errorCode(error) !== 'ABORT_ERR') throw error;
  } finally {
    deadline?.unref();
  }
}

/** Resolves on the first signal. A second ends the process at once. */
function stopSignal(): Promise<void> {
  let firstAt: number | undefined;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.on(signal, () => {
        firstAt ??= performance.now();
        if (performance.now() - firstAt > ECHO_MS) process.exit(128 + constants.signals[signal]);
        resolve();
      });
    }
  });
}
