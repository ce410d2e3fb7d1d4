import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { fromRoot } from '../../../scripts/lib/paths.mjs';
import type { Environment } from '../../src/config';

const PROGRAM = fromRoot('dist/server/main.js');
const FULL_DISK = new URL('full-disk.mjs', import.meta.url).href;

/** One built `licet-server` process with a data folder of its own, which also holds its log. */
export async function createMember(name: string, command: 'start' | 'worker', folder: string, env: Environment) {
  const port = await freePort();
  const dataDir = join(folder, name);
  const logFile = join(dataDir, 'log');
  mkdirSync(dataDir);
  let child: ChildProcess | undefined;

  const member = {
    name,
    origin: `http://127.0.0.1:${port}`,
    isReady: false,
    kills: 0,
    /** How it ended, each time that it did so by itself after it was ready. */
    crashes: [] as string[],
    log: () => readFileSync(logFile, 'utf8').split('\n').filter(Boolean),

    start() {
      const log = openSync(logFile, 'a');
      const started = spawn(process.execPath, ['--import', FULL_DISK, PROGRAM, command], {
        env: { ...env, PORT: String(port), LICET_DATA_DIR: dataDir },
        stdio: ['ignore', 'pipe', log],
      });
      closeSync(log);
      child = started;
      return new Promise<void>((resolve, reject) => {
        createInterface(started.stdout!).on('line', (line) => {
          if (!/^(Licet is ready|The worker is running)/.test(line)) return;
          member.isReady = true;
          resolve();
        });
        started.once('exit', (code, signal) => {
          const ending = `${name} ended with ${signal ?? code}:\n${member.log().slice(-15).join('\n')}`;
          if (member.isReady) member.crashes.push(ending);
          member.isReady = false;
          reject(new Error(ending));
        });
      });
    },

    async kill() {
      member.isReady = false;
      member.kills++;
      if (child?.kill('SIGKILL')) await once(child, 'exit');
    },
  };
  return member;
}

export type Member = Awaited<ReturnType<typeof createMember>>;
