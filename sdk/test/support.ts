import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createLicet, type Licet } from '@licet/sdk';

export const password = 'a long test password';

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

/** Registers a new user and signs them in. */
export async function newUser(baseUrl: string): Promise<User> {
  const email = `${crypto.randomUUID()}@example.test`;
  const { auth } = createLicet({ baseUrl });
  await auth.register({ email, password });
  const { accessToken: token } = await auth.login({ email, password });
  return { email, token, licet: createLicet({ baseUrl, token }) };
}
