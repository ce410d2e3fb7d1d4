import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, programs } from '../../../scripts/lib/programs.mjs';

interface Launch {
  args(folder: string): string[];
  env?: Record<string, string>;
  /** Rejects until the program serves. */
  probe(): Promise<unknown>;
}

export interface PrivateProgram {
  /** Kills it, as a crash would. */
  stop(): Promise<void>;
  /** Starts it again on the same ports and data. */
  start(): Promise<void>;
  /** Freezes or thaws it. Frozen, it takes connections and answers nothing, like a machine that has been cut off. */
  freeze(isFrozen: boolean): void;
  /** Stops it and deletes its data. */
  remove(): Promise<void>;
}

/** Starts a row of the programs table in a temporary folder, and resolves once it serves. */
export async function startPrivateProgram(name: keyof typeof programs, launch: Launch): Promise<PrivateProgram> {
  const { title, variable } = programs[name];
  const file = findProgram(name);
  if (!file) throw new Error(`${title} was not found. \`npm run test:parts\` installs it, or set ${variable}.`);
  const folder = mkdtempSync(join(tmpdir(), `licet-${name}-`));
  const logFile = join(folder, 'output.log');
  let running: ChildProcess | undefined;
  const isRunning = () => running?.exitCode === null && running.signalCode === null;

  function discard() {
    running?.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', discard);

  const program: PrivateProgram = {
    async start() {
      if (isRunning()) return;
      const output = openSync(logFile, 'w');
      running = spawn(file, launch.args(folder), {
        cwd: folder,
        env: { HOME: folder, TMPDIR: folder, ...launch.env },
        stdio: ['ignore', output, output],
      });
      closeSync(output);
      let failure: unknown;
      for (const deadline = Date.now() + 120_000; isRunning() && Date.now() < deadline; await sleep(100)) {
        try {
          return void (await launch.probe());
        } catch (error) {
          failure = error;
        }
      }
      throw new Error(`${title} did not start:\n${readFileSync(logFile, 'utf8').slice(-4000)}`, { cause: failure });
    },
    async stop() {
      if (isRunning() && running?.kill('SIGKILL')) await once(running, 'exit');
    },
    freeze: (isFrozen) => void running?.kill(isFrozen ? 'SIGSTOP' : 'SIGCONT'),
    async remove() {
      await program.stop();
      process.off('exit', discard);
      discard();
    },
  };

  try {
    await program.start();
  } catch (error) {
    await program.remove();
    throw error;
  }
  return program;
}
