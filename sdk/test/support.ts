import { execFile } from 'node:child_process';
import { createLicet, type Licet } from '@licet/sdk';
import { root } from '../../scripts/lib/paths.mjs';
import { bundled } from '../../server/test/support/bundled';
import { signUp } from '../../server/test/support/people';
import type { TestServer } from '../../server/test/support/server';

export { password } from '../../server/test/support/people';

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a TypeScript program of this repository as a process, with none of the developer's own Licet settings. */
export async function runProgram(file: string, args: string[], env: NodeJS.ProcessEnv, input = ''): Promise<Finished> {
  const program = await bundled(file);
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('LICET_'));
  const options = {
    cwd: root,
    env: { ...Object.fromEntries(inherited), ...env },
  };
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [program, ...args], options, (_error, stdout, stderr) =>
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
