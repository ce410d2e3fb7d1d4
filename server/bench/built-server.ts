import { spawn, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { fromRoot } from '../../scripts/lib/paths.mjs';

const START_LIMIT_MS = 300_000;

export interface BuiltServer {
  origin: string;
  pid: number;
  dataDir: string;
}

/** Runs `work` against `dist/server` as a process of its own, with rate limits off and a temporary data folder. */
export async function withBuiltServer<Result>(
  settings: Record<string, string>,
  work: (server: BuiltServer) => Promise<Result>,
): Promise<Result> {
  const port = String(await freePort());
  const origin = `http://127.0.0.1:${port}`;
  const dataDir = await mkdtemp(join(tmpdir(), 'licet-bench-'));
  // Nothing else is inherited: a developer's DATABASE_URL must not receive a benchmark's data.
  const env = {
    PATH: process.env.PATH,
    PORT: port,
    LICET_DATA_DIR: dataDir,
    LICET_RATE_LIMITS: 'off',
    CLAMD_ADDRESS: 'off',
    LICET_ALLOW_UNSCANNED: 'true',
    LICET_LOG_LEVEL: 'warn',
    ...settings,
  };
  // A line for each request would bury the figures.
  const log = env.LICET_LOG_LEVEL === 'warn' ? undefined : await open(join(dataDir, 'server.log'), 'w');
  const stdio: StdioOptions = ['ignore', 'ignore', log?.fd ?? 'inherit'];
  const server = spawn(fromRoot('dist/server/main.js'), ['start'], { env, cwd: dataDir, stdio });
  const exited = once(server, 'exit');
  const stop = (): void => void server.kill('SIGTERM');
  process.once('exit', stop);

  try {
    const deadline = Date.now() + START_LIMIT_MS;
    while (server.pid && server.exitCode === null && server.signalCode === null && Date.now() < deadline) {
      const health = await fetch(`${origin}/api/health`).catch(() => undefined);
      if (health?.ok) return await work({ origin, pid: server.pid, dataDir });
      await sleep(100);
    }
    throw new Error('The built server did not start.');
  } finally {
    process.off('exit', stop);
    stop();
    await exited;
    await log?.close();
    await rm(dataDir, { recursive: true, force: true });
  }
}
