import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { fromRoot, root } from './paths.mjs';

const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const running = new Set();
let stopping = false;

/** A failure whose message says all there is to say, so it is printed without a stack. */
export class ScriptError extends Error {}

// Developer tools must not phone home.
const quietTools = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true', SCARF_ANALYTICS: 'false' };

/** Node's options for when every core is taken: its collector then spends less by running seldom, and on one thread. */
export const thriftyCollector = ['--max-semi-space-size=64', '--single-threaded-gc'];

/** The command line for a dependency's program, without relying on PATH or a shell. */
export function tool(packageName, program = packageName) {
  const folder = fromRoot('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return [process.execPath, path.join(folder, typeof bin === 'string' ? bin : bin[program])];
}

/** The command line for the npm that started us, or else the one on PATH. */
export function npm() {
  const cli = process.env.npm_execpath;
  return cli?.endsWith('npm-cli.js') ? [process.execPath, cli] : ['npm'];
}

function exitCodeOf(code, signal) {
  return code ?? 128 + constants.signals[signal];
}

/** Passes the signal to every running child, and refuses to start another. */
export function stopChildren(signal) {
  if (stopping) return;
  stopping = true;

  const passOn = () => running.forEach((child) => child.kill(signal));
  // A terminal's Ctrl-C has reached the children already, and many take a second one as "skip the clean-up".
  if (signal === 'SIGINT') setTimeout(passOn, 10_000).unref();
  else passOn();
}

export function assertNotStopped() {
  if (stopping) throw new ScriptError('Stopped.');
}

/** Runs a command to its end. With `capture`, its output is returned instead of shown. */
export async function run([command, ...args], { capture = false, env = {}, cwd = root } = {}) {
  assertNotStopped();

  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...quietTools, ...env },
    stdio: capture ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  });
  running.add(child);

  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text));

  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ code: 127, output: `Could not run ${command}: ${error.message}\n` }));
    child.on('close', (code, signal) => resolve({ code: exitCodeOf(code, signal), output }));
  }).finally(() => running.delete(child));
}

/** Runs a command quietly. If it fails, throws with everything that it printed. */
export async function runOrThrow(what, command, options = {}) {
  const { code, output } = await run(command, { capture: true, ...options });
  if (code !== 0) throw new ScriptError(`${what} failed with exit code ${code}.\n${output}`.trimEnd());
  return output;
}

/** Runs a script's body, which may return an exit code. On a signal it waits for its children to end. */
export async function main(body) {
  let interruptedBy;
  const interrupt = (signal) => {
    interruptedBy = signal;
    stopChildren(signal);
  };

  for (const signal of stopSignals) process.on(signal, interrupt);
  try {
    process.exitCode = await body(process.argv.slice(2));
  } catch (error) {
    if (!interruptedBy) console.error(error instanceof ScriptError ? error.message : error);
    process.exitCode = 1;
  }
  for (const signal of stopSignals) process.off(signal, interrupt);
  if (interruptedBy) process.exitCode = exitCodeOf(null, interruptedBy);
}
