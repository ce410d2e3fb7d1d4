import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import type { Environment } from '../../src/config';
import { bundled } from './bundled';

/** `licet-server` as a process of its own, with no settings but these. It is killed when the test ends. */
export async function launchCommand(args: string[], env: Environment) {
  const child = spawn(process.execPath, [await bundled('server/src/main.ts'), ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });

  return {
    child,
    ended,
    /** Waits for it to print this, and answers the first group. */
    async printed(pattern: RegExp) {
      await expect.poll(() => output).toMatch(pattern);
      return pattern.exec(output)![1]!;
    },
  };
}

export async function runCommand(args: string[], env: Environment) {
  return (await launchCommand(args, env)).ended;
}
