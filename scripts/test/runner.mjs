import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { build } from '../build/targets.mjs';
import { assertNotStopped, run, ScriptError } from '../lib/processes.mjs';
import { ensureProgram, programs } from '../lib/programs.mjs';
import { describeResult } from './summary.mjs';

/** Runs a step and answers `{ name, seconds, passed, failed, skipped, note? }`. A throw is one failure. */
async function measure(name, step) {
  const start = performance.now();
  const counts = await step().catch((error) => {
    assertNotStopped();
    console.log(`\n${error instanceof ScriptError ? error.message : error.stack}\n`);
    return { failed: 1 };
  });

  const result = { name, seconds: (performance.now() - start) / 1000, passed: 0, failed: 0, skipped: 0, ...counts };
  console.log(describeResult(result));
  return result;
}

/** Each check keeps one core busy, so they run as many at a time as there are cores. */
export async function runChecks(checks) {
  const waiting = [...checks.entries()];
  const results = [];

  async function work() {
    while (waiting.length > 0) {
      const [index, { name, check }] = waiting.shift();
      results[index] = await measure(name, () => check().then(() => ({ passed: 1 })));
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return results;
}

const ensured = new Map();

/** One installation at a time, since apt takes a lock and two suites may need the same program. */
function ensureOnce(name) {
  if (!ensured.has(name)) {
    ensured.set(
      name,
      Promise.allSettled(ensured.values()).then(() => ensureProgram(name)),
    );
  }
  return ensured.get(name);
}

/** Downloads leave the cores idle, so they start before the checks. Each suite reports its own failure to get a program. */
export function startInstalling(suites) {
  for (const name of suites.flatMap(({ needs = [] }) => needs)) ensureOnce(name).catch(() => undefined);
}

async function runSuite(suite, { capture }) {
  const env = {};
  for (const name of suite.needs ?? []) {
    const { file, problem } = await ensureOnce(name);
    if (problem) return { skipped: 1, note: problem };
    env[programs[name].variable] = file;
  }
  if (suite.needsBuild) await build();

  const folder = mkdtempSync(path.join(tmpdir(), 'licet-report-'));
  const report = path.join(folder, 'report.json');
  try {
    const { code, output } = await run(suite.command(report), { capture, env: { ...env, ...suite.env?.(report) } });
    if (capture) console.log(`\n--- ${suite.name} ---\n${output}`);
    assertNotStopped();
    if (!existsSync(report)) return { failed: 1, note: `The runner ended with exit code ${code} and no report.` };

    const counts = suite.count(JSON.parse(readFileSync(report, 'utf8')));
    // A file that cannot load, or a failing hook, fails the run without failing any one test.
    if (code !== 0 && counts.failed === 0) return { ...counts, failed: 1, note: `The runner's exit code was ${code}.` };
    return counts;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function runInTurn(suites, { capture }) {
  const results = [];
  for (const suite of suites) {
    if (!capture) console.log(`\n--- ${suite.name} ---`);
    results.push(await measure(suite.name, () => runSuite(suite, { capture })));
  }
  return results;
}

/**
 * A suite spreads over the cores by itself, so suites run in turn and show their own progress. Those in `beside` spend much of
 * their time waiting for other programs, so they run meanwhile, and print when they end.
 */
export async function runSuites(suites, beside = []) {
  return (await Promise.all([runInTurn(suites, { capture: false }), runInTurn(beside, { capture: true })])).flat();
}
