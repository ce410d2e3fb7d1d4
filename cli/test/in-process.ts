import { PassThrough } from 'node:stream';
import { vi } from 'vitest';
import type { Finished } from '../../sdk/test/support';
import { run } from '../src/program';

export interface Surroundings {
  env: Record<string, string | undefined>;
  cwd: string;
  /** Piped in. */
  input?: string;
  /** Makes it a terminal this wide. */
  columns?: number;
  /** Typed at that terminal, one for each question. */
  answers?: string[];
}

/** Runs the CLI inside the test's process, for tests of more commands than there is time to start processes for. */
export async function runInProcess(args: string[], surroundings: Surroundings): Promise<Finished> {
  const { env, cwd, input, columns, answers = [] } = surroundings;
  const [stdin, stdout, stderr] = [0, 1, 2].map(() =>
    Object.assign(new PassThrough(), { isTTY: columns !== undefined, columns }),
  );
  const written = { stdout: '', stderr: '' };
  stdout.on('data', (chunk) => (written.stdout += chunk));
  stderr.on('data', (chunk) => (written.stderr += chunk));
  stdin.isTTY &&= input === undefined;
  const untyped = [...answers];
  // Each question takes the terminal out of line mode.
  const setRawMode = (isRaw: boolean) => isRaw && setImmediate(() => stdin.write(`${untyped.shift() ?? ''}\r`));
  if (stdin.isTTY) Object.assign(stdin, { setRawMode });
  else stdin.end(input);

  const streams = Object.entries({ stdin, stdout, stderr }).map(([name, value]) => {
    const original = Object.getOwnPropertyDescriptor(process, name)!;
    Object.defineProperty(process, name, { value, configurable: true });
    return { name, original };
  });
  for (const name of Object.keys(process.env)) if (name.startsWith('LICET_')) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ LICET_CONFIG_DIR: cwd, ...env })) vi.stubEnv(name, value);
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await run(args);
    await new Promise(setImmediate);
    return { code: Number(process.exitCode ?? 0), ...written };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    vi.unstubAllEnvs();
    for (const { name, original } of streams) Object.defineProperty(process, name, original);
  }
}
