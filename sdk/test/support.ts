import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createLicet, type Licet } from '@licet/sdk';
import { signUp } from '../../server/test/support/people';
import type { TestServer } from '../../server/test/support/server';

export { password } from '../../server/test/support/people';

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a TypeScript program of this repository as a process, with none of the developer's own Licet settings. */
export function runProgram(file: string, args: string[], env: NodeJS.ProcessEnv, input = ''): Promise<Finished> {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('LICET_'));
  const options = {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    env: { ...Object.fromEntries(inherited), ...env },
  };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, ['--import', 'tsx', file, ...args], options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(input);
  });
}

export interface User {
  email: string;
  token: string;
  licet: Licet;
}

/** A new user, signed in, with a client that has the SDK's default settings. */
export async function newUser(server: TestServer): Promise<User> {
  const { email, token } = await signUp(server);
  return { email, token: token(), licet: createLicet({ baseUrl: server.origin, token: token() }) };
}
