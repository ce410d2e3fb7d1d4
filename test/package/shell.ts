import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { root } from '../../scripts/lib/paths.mjs';

export const demoPassword = 'a password for the packaging tests';

export interface Outcome {
  code: number | null;
  stdout: string;
  /** Both streams, in the order written. */
  output: string;
}

interface Place {
  cwd: string;
  env?: Record<string, string>;
}

/** What a user's terminal would hold: nothing of the test runner's, and no Licet settings. */
const userEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_)|VITEST|NODE_(ENV|PATH)$|LICET_|CHAIN_|S3_|(DATABASE|REDIS|SMTP)_URL$|HOST$|PORT$)/.test(name),
  ),
);

const groups = new Set<number>();

function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

export function killEverythingLaunched(): void {
  for (const group of groups) signalGroup(group, 'SIGKILL');
  groups.clear();
}

// A Ctrl-C on the test run does not reach the process groups made below.
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.once(signal, () => {
    killEverythingLaunched();
    process.kill(process.pid, signal);
  });
}

/** Starts a command in a process group of its own, as a shell does. */
export function launch([command = '', ...args]: string[], { cwd, env }: Place) {
  const child = spawn(command, args, {
    cwd,
    env: { ...userEnvironment, CLAMD_ADDRESS: 'off', ...env },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const group = child.pid;
  if (group === undefined) throw new Error(`Could not start ${command}`);
  groups.add(group);

  const printed = { stdout: '', output: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (printed.output += text));

  const hasProcesses = () => signalGroup(group, 0);
  const ended = new Promise<Outcome>((resolve) =>
    child.on('close', (code) => {
      if (!hasProcesses()) groups.delete(group);
      resolve({ code, ...printed });
    }),
  );
  return { child, printed, ended, hasProcesses, pressCtrlC: () => signalGroup(group, 'SIGINT') };
}

/** Runs a command that must succeed, and answers its standard output. */
export async function run(command: string[], place: Place): Promise<string> {
  const { code, stdout, output } = await launch(command, place).ended;
  if (code !== 0) throw new Error(`${command.join(' ')} ended with exit code ${code}:\n${output}`);
  return stdout;
}

export const scratchFolder = (): string => mkdtempSync(path.join(tmpdir(), 'licet-package-'));

/** Packs a folder of the checkout, installs the tarball into a new project in `scratch`, and answers that project's path. */
export async function packAndInstall(folder: string, scratch: string): Promise<string> {
  const packed = await run(['npm', 'pack', '--silent', '--pack-destination', scratch], {
    cwd: path.join(root, folder),
  });
  const tarball = path.join(scratch, packed.trim().split('\n').at(-1) ?? '');

  const project = tarball.replace(/\.tgz$/, '');
  mkdirSync(project);
  writeFileSync(path.join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball], { cwd: project });
  return project;
}

export const answers = (url: string, init?: RequestInit): Promise<boolean> =>
  fetch(url, init).then(
    (response) => response.ok,
    () => false,
  );

/** Starts the demo on a free port and waits until it is ready. */
export async function startDemo(command: string[], { cwd, env }: Place) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const server = launch(command, { cwd, env: { PORT: String(port), LICET_DEMO_PASSWORD: demoPassword, ...env } });

  while (!(await answers(`${url}/api/health`))) {
    if (!server.hasProcesses()) throw new Error(`The server ended before it was ready:\n${server.printed.output}`);
    await sleep(250);
  }
  return { ...server, url };
}

export type Demo = Awaited<ReturnType<typeof startDemo>>;
