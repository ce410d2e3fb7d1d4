import { execFile } from 'node:child_process';
import { chmod, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { newUser, runProgram, type Finished } from '../../sdk/test/support';
import { bundled } from '../../server/test/support/bundled';
import type { TestServer } from '../../server/test/support/server';
import { runInProcess, type Surroundings } from './in-process';

/** A temporary folder with these files, removed when the test ends. */
export async function folderWith(files: Record<string, Uint8Array | string> = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), 'licet-cli-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
  return folder;
}

/** The real CLI, with these variables and an empty folder for its profiles. */
export async function terminal(env: NodeJS.ProcessEnv) {
  const configDir = await folderWith();
  const run = (args: string[], input?: string) =>
    runProgram('cli/src/main.ts', args, { LICET_CONFIG_DIR: configDir, ...env }, input);
  const json = async (args: string[]) => {
    const { code, stdout } = await run([...args, '--json']);
    return { code, data: JSON.parse(stdout) };
  };
  return { run, json, profileFile: path.join(configDir, 'default.json') };
}

/** As `terminal`, but in the test's own process, which is far quicker. It runs one command at a time. */
export async function quickTerminal(env: NodeJS.ProcessEnv, files: Record<string, Uint8Array | string> = {}) {
  const cwd = await folderWith(files);
  const run = (args: string[], input?: string, more?: Partial<Surroundings>) =>
    runInProcess(args, { env, cwd, input, ...more });
  const json = async (args: string[]) => {
    const { code, stdout } = await run([...args, '--json']);
    return { code, data: JSON.parse(stdout) };
  };
  return { run, json, cwd };
}

export const terminalOf = (
  server: TestServer,
  person: { token: () => string },
  files?: Record<string, Uint8Array | string>,
) => quickTerminal({ LICET_URL: server.origin, LICET_TOKEN: person.token() }, files);

/** A new user, with their token in the CLI's environment. */
export async function userAtTerminal(server: TestServer) {
  const user = await newUser(server);
  return { ...user, ...(await terminal({ LICET_URL: server.origin, LICET_TOKEN: user.token })) };
}

/** Runs a script in that folder, with the real CLI on its PATH as `licet`. */
export async function runBash(script: string, cwd: string, variables: NodeJS.ProcessEnv = {}): Promise<Finished> {
  const bin = await folderWith({ licet: `#!/bin/sh\nexec node "${await bundled('cli/src/main.ts')}" "$@"\n` });
  await chmod(path.join(bin, 'licet'), 0o755);
  const PATH = [bin, path.dirname(process.execPath), process.env.PATH].join(path.delimiter);
  const env = { PATH, LICET_CONFIG_DIR: cwd, ...variables };
  return new Promise((resolve) => {
    const child = execFile('bash', ['--norc', '-c', script], { cwd, env }, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end();
  });
}
