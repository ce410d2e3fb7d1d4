import { execFileSync } from 'node:child_process';
import { fromRoot } from '../../scripts/lib/paths.mjs';
import { type Benchmark, percentile } from './figures';

const TURNS = 100;

function millisecondsFor(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args, { env: {} });
  return performance.now() - start;
}

/** The two take turns, so that a change in the machine's load reaches both. */
export const cliStart: Benchmark = ({ scale }) => {
  const turn = (): { empty: number; help: number } => ({
    empty: millisecondsFor(['--eval', '']),
    help: millisecondsFor([fromRoot('dist/cli/main.js'), '--help']),
  });
  turn();
  const turns = Array.from({ length: Math.ceil(TURNS * scale) }, turn);
  const median = (of: 'empty' | 'help'): number =>
    percentile(
      turns.map((times) => times[of]),
      0.5,
    );
  const baseline = { name: 'an empty Node start', value: median('empty') };
  return Promise.resolve([{ name: 'licet --help', value: median('help'), unit: 'ms', baseline, target: { ratio: 3 } }]);
};
