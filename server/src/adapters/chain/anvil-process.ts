import { spawn, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';

export const LOCAL_CHAIN_ID = 31337;
/** Transactions signed long ago must still fit their gas limit after an upgrade of anvil. */
const LOCAL_HARDFORK = 'cancun';
const START_TIMEOUT_MS = 15_000;

const OPTIONS = [
  ['--host', '127.0.0.1'],
  ['--no-cors'],
  // Time cannot go back, so the chain starts early enough to replay any block at its original time.
  ['--timestamp', '1'],
  ['--accounts', '0'],
  // Otherwise old states are written to the home folder.
  ['--prune-history', '64'],
  ['--threads', '1'],
  ['--color', 'never'],
].flat();

export interface AnvilOptions {
  chainId?: number;
  hardfork?: string;
}

export interface AnvilProcess {
  pid: number | undefined;
  /** The port, once it accepts requests. Rejects with the reason if it never does. */
  listening: Promise<number>;
  exited: Promise<void>;
  kill(): void;
}

/** Runs an empty chain on a loopback port; port 0 picks a free one. */
export function spawnAnvil(binary: string, port: number, options: AnvilOptions = {}): AnvilProcess {
  const { chainId = LOCAL_CHAIN_ID, hardfork = LOCAL_HARDFORK } = options;
  const chosen = ['--port', String(port), '--chain-id', String(chainId), '--hardfork', hardfork];
  const anvil = spawn(binary, [...OPTIONS, ...chosen], { stdio: 'pipe', windowsHide: true });
  const guard = killWhenOrphaned(anvil);
  // It holds nothing worth saving.
  const kill = (): void => void anvil.kill('SIGKILL');

  let complaint: string | undefined;
  createInterface(anvil.stderr).once('line', (line) => (complaint = line));
  anvil.on('error', (error) => (complaint = error.message));
  const exited = new Promise<void>((resolve) => anvil.once('close', () => resolve()));
  anvil.once('exit', () => guard?.kill('SIGKILL'));

  const timeout = setTimeout(kill, START_TIMEOUT_MS);
  const listening = new Promise<number>((resolve, reject) => {
    // Reading goes on after the port is known: anvil logs every request, and would stall on a full pipe.
    createInterface(anvil.stdout).on('line', (line) => {
      const found = /^Listening on 127\.0\.0\.1:(\d+)/.exec(line);
      if (found) resolve(Number(found[1]));
    });
    void exited.then(() => reject(new Error(complaint ?? 'it stopped before it was ready')));
  }).finally(() => clearTimeout(timeout));

  return { pid: anvil.pid, listening, exited, kill };
}

/**
 * No handler runs when this process is killed outright, but its pipes close. A shell waits on one and then ends the
 * child. Windows does the same by itself.
 */
function killWhenOrphaned(child: ChildProcess): ChildProcess | undefined {
  if (process.platform === 'win32' || child.pid === undefined) return undefined;
  const guard = spawn('/bin/sh', ['-c', 'read -r _; kill -9 "$0"', String(child.pid)], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // An image without a shell is a container, where nothing outlives the server anyway.
  guard.on('error', () => undefined);
  return guard;
}
