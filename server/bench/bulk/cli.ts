import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { fromRoot } from '../../../scripts/lib/paths.mjs';
import type { Uploader } from '../uploads/uploader';

/** Loaded before the CLI, to note each request that it makes and the most memory that it ever held. */
const WATCHER = `
  import { subscribe } from 'node:diagnostics_channel';
  import { readFileSync, writeFileSync } from 'node:fs';
  const seen = { requests: 0, uploads: 0, savedAt: [] };
  subscribe('undici:request:create', ({ request }) => {
    seen.requests++;
    if (request.path.startsWith('/api/files/')) seen.uploads++;
    if (request.path === '/api/assets/set') seen.savedAt.push(Date.now());
  });
  process.on('exit', () => {
    const kibibytes = /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
    writeFileSync('watched.json', JSON.stringify({ ...seen, megabytes: (kibibytes * 1024) / 1e6 }));
  });
`;

const watched = z.object({
  requests: z.number(),
  uploads: z.number(),
  megabytes: z.number(),
  savedAt: z.array(z.number()),
});
const printed = z.object({ results: z.array(z.object({ outcome: z.string() })) });

export type CliRun = z.infer<typeof watched> & { seconds: number; stdout: string };

export async function timeProgram(
  command: string,
  args: string[],
  cwd: string,
  env = {},
): Promise<{ seconds: number; stdout: string }> {
  const started = performance.now();
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [stdout] = await Promise.all([text(child.stdout), once(child, 'close')]);
  if (child.exitCode !== 0)
    throw new Error(`${command} ended with ${child.exitCode ?? 'a signal'}: ${stdout.slice(-500)}`);
  return { seconds: (performance.now() - started) / 1000, stdout };
}

/** Runs the built CLI in a folder. It gets no home folder, as on a machine that has never run it. */
export async function runCli(uploader: Uploader, folder: string, args: string[]): Promise<CliRun> {
  const env = { LICET_URL: uploader.origin, LICET_TOKEN: await uploader.newToken(), HOME: join(folder, 'nowhere') };
  const program = ['--import', `data:text/javascript,${encodeURIComponent(WATCHER)}`, fromRoot('dist/cli/main.js')];
  const run = await timeProgram(process.execPath, [...program, ...args, '--json'], folder, env);
  return { ...run, ...watched.parse(JSON.parse(await readFile(join(folder, 'watched.json'), 'utf8'))) };
}

/** Runs `licet assets upload`, and checks that so many files had this outcome. */
export async function upload(
  uploader: Uploader,
  folder: string,
  args: string[],
  count: number,
  outcome: string,
): Promise<CliRun> {
  const run = await runCli(uploader, folder, ['assets', 'upload', ...args]);
  const { results } = printed.parse(JSON.parse(run.stdout));
  const right = results.filter((result) => result.outcome === outcome).length;
  if (right !== count) throw new Error(`${right} of ${count} files were ${outcome}.`);
  return run;
}
