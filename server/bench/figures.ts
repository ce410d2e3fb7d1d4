import { present } from '../src/platform/collections';

/** A measurement beside the one that it is judged by. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  baseline?: { name: string; value: number };
  /** The most (or least) that value ÷ baseline, or the value itself, may be. A figure without one only informs. */
  target?: { ratio: number } | { minRatio: number } | { value: number } | { minValue: number };
}

/** `scale` shrinks the data for a trial, and is 1 for the real run. `folder` holds media of one's own. */
export type Benchmark = (options: { scale: number; folder?: string }) => Promise<Figure[]>;

export function isMet({ value, baseline, target }: Figure): boolean {
  if (!target) return true;
  if ('value' in target) return value <= target.value;
  if ('minValue' in target) return value >= target.minValue;
  const ratio = value / present(baseline, 'baseline').value;
  return 'ratio' in target ? ratio <= target.ratio : ratio >= target.minRatio;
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
    baseline ? `${rounded.format(baseline.value)} ${unit} (${baseline.name})` : '',
    baseline?.value ? `${rounded.format(value / baseline.value)}×` : '',
  ];
  if (!target) return [...cells, '', ''];
  const verdict = isMet(figure) ? 'met' : 'MISSED';
  if ('minRatio' in target) return [...cells, `at least ${target.minRatio}×`, verdict];
  if ('minValue' in target) return [...cells, `at least ${target.minValue} ${unit}`, verdict];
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
