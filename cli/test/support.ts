import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { newUser, runProgram } from '../../sdk/test/support';
import type { TestServer } from '../../server/test/support/server';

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

/** A new user, with their token in the CLI's environment. */
export async function userAtTerminal(server: TestServer) {
  const user = await newUser(server);
  return { ...user, ...(await terminal({ LICET_URL: server.origin, LICET_TOKEN: user.token })) };
}
