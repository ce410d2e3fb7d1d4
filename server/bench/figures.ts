import { present } from '../src/platform/collections';

/** A measurement beside the one that it is judged by. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  baseline: { name: string; value: number };
  /** The most (or least) that value ÷ baseline, or the value itself, may be. A figure without one only informs. */
  target?: { ratio: number } | { minRatio: number } | { value: number };
}

/** `scale` shrinks the data for a trial, and is 1 for the real run. */
export type Benchmark = (options: { scale: number }) => Promise<Figure[]>;

export function isMet({ value, baseline, target }: Figure): boolean {
  if (!target) return true;
  if ('minRatio' in target) return value / baseline.value >= target.minRatio;
  return 'ratio' in target ? value / baseline.value <= target.ratio : value <= target.value;
}

/** The value that this share of the samples, from 0 to 1, does not exceed. */
export function percentile(samples: number[], share: number): number {
  return present(samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * share) - 1)], 'sample');
}

const rounded = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });

function cellsOf(figure: Figure): string[] {
  const { name, value, unit, baseline, target } = figure;
  const cells = [
    name,
    `${rounded.format(value)} ${unit}`,
    `${rounded.format(baseline.value)} ${unit} (${baseline.name})`,
    `${rounded.format(value / baseline.value)}×`,
  ];
  if (!target) return [...cells, '', ''];
  const verdict = isMet(figure) ? 'met' : 'MISSED';
  if ('minRatio' in target) return [...cells, `at least ${target.minRatio}×`, verdict];
  const limit = 'ratio' in target ? `${target.ratio}×` : `${target.value} ${unit}`;
  return [...cells, `at most ${limit}`, verdict];
}

export function printFigures(figures: Figure[]): void {
  const rows = [['', 'Figure', 'Baseline', 'Ratio', 'Target', ''], ...figures.map(cellsOf)];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  for (const row of rows) {
    const line = row.map((cell, column) => cell.padEnd(widthOf(column))).join('   ');
    console.log(line.trimEnd());
  }
}
