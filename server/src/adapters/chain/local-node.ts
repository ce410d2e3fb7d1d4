import { spawnAnvil, type AnvilProcess } from './anvil-process';

const FIRST_RESTART_MS = 200;
const LONGEST_RESTART_MS = 30_000;

export type NodeState = { running: true; url: string; pid: number | undefined } | { running: false; reason: string };

/** An anvil that comes back, empty, whenever it dies. */
export interface LocalNode {
  state(): NodeState;
  stop(): Promise<void>;
}

/** Resolves after the first attempt to start, whatever came of it. */
export async function startLocalNode(binary: string | undefined): Promise<LocalNode> {
  let state: NodeState = { running: false, reason: 'anvil is not installed for this platform' };
  let anvil: AnvilProcess | undefined;
  let restart: NodeJS.Timeout | undefined;
  let stopped = false;

  async function run(executable: string, port: number, delayMs: number): Promise<void> {
    anvil = spawnAnvil(executable, port);
    const runAgain = (nextPort: number, afterMs: number): void => {
      if (stopped) return;
      const nextDelayMs = Math.min(afterMs * 2, LONGEST_RESTART_MS);
      restart = setTimeout(() => void run(executable, nextPort, nextDelayMs), afterMs).unref();
    };

    try {
      const boundPort = await anvil.listening;
      state = { running: true, url: `http://127.0.0.1:${boundPort}`, pid: anvil.pid };
      void anvil.exited.then(() => {
        state = { running: false, reason: 'anvil has stopped' };
        // The same port keeps the address that was printed at start-up true.
        runAgain(boundPort, FIRST_RESTART_MS);
      });
    } catch (error) {
      state = { running: false, reason: `anvil did not start: ${error instanceof Error ? error.message : ''}` };
      runAgain(0, delayMs);
    }
  }

  if (binary) await run(binary, 0, FIRST_RESTART_MS);

  return {
    state: () => state,
    async stop(): Promise<void> {
      stopped = true;
      clearTimeout(restart);
      anvil?.kill();
      await anvil?.exited;
    },
  };
}
