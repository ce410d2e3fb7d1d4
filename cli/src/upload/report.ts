import { CliError, exitCodes } from '../exit-codes';
import { type OutputOptions, print, printable, remark, table } from '../output';
import { inputName } from '../read-input';
import type { Field, Problem } from './problems';
import { NOT_DONE, type Outcome, type Step, titleOf, type UploadResult } from './results';

/** A field's column, as the manifest spells it. */
export type HeadingOf = (field: string) => string;

interface ReportOptions extends OutputOptions {
  dryRun?: boolean;
}

interface CellProblem {
  row?: number;
  column?: string;
  message: string;
}

function place(rows: number[] | number | undefined, column: string | undefined): string {
  const parts = [describeRows([rows ?? []].flat()), column !== undefined && `column "${column}"`].filter(Boolean);
  return parts.length > 0 ? `${parts.join(', ').replace(/^./, (first) => first.toUpperCase())}: ` : '';
}

/** As "rows 4, 7-19". They come in order. */
function describeRows(rows: number[]): string {
  const starts = rows.filter((row, at) => rows[at - 1] !== row - 1);
  const ends = rows.filter((row, at) => rows[at + 1] !== row + 1);
  const runs = starts.map((start, at) => (start === ends[at] ? start : `${start}-${ends[at] ?? ''}`));
  return rows.length === 0 ? '' : `${rows.length === 1 ? 'row' : 'rows'} ${runs.join(', ')}`;
}

/** A slip that was filled down a column takes one line, and so does not push the others off the screen. */
function linesOf(problems: CellProblem[]): string[] {
  const alike = new Map<string, CellProblem & { rows: number[] }>();
  for (const { row, column, message } of problems) {
    const key = place(undefined, column) + message;
    const group = alike.get(key) ?? { column, message, rows: [] };
    if (row !== undefined) group.rows.push(row);
    alike.set(key, group);
  }
  return [...alike.values()].map(({ rows, column, message }) => place(rows, column) + message);
}

/** Names each fault once, in the order of the rows. */
export function reportProblems(
  manifest: string,
  problems: Problem[],
  headingOf: HeadingOf,
  options: OutputOptions,
): void {
  const byCell = new Map<string, CellProblem>();
  for (const { row, field, heading, message } of problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))) {
    const column = heading ?? (field && headingOf(field));
    // The first fault of a cell explains those that follow from it.
    if (!byCell.has(place(row, column))) byCell.set(place(row, column), { row, column, message });
  }
  linesOf([...byCell.values()]).forEach(remark);
  const count = `${byCell.size} ${byCell.size === 1 ? 'problem' : 'problems'}`;
  const { message, kind } = new CliError(`${inputName(manifest)} has ${count}, so nothing was sent.`, 'usage');
  remark(message);
  if (options.json) print(options, { error: { code: kind, message, problems: [...byCell.values()] } }, () => message);
  process.exitCode = exitCodes[kind];
}

export function reportSteps(steps: Step[], skipped: number, headingOf: HeadingOf, options: ReportOptions): void {
  const { dryRun = false } = options;
  const stepOf = new Map(steps.map((step) => [step.entry, step]));
  const firstOf = (step: Step): Step => {
    const earlier = step.repeats && stepOf.get(step.repeats.match.entry);
    return earlier ? firstOf(earlier) : step;
  };
  const reasonOf = ({ entry: { row } }: Step, { message, field }: { message: string; field?: Field }): string =>
    row === undefined || message === NOT_DONE ? message : place(row, field && headingOf(field)) + message;

  const results = steps.map((step): UploadResult => {
    const first = firstOf(step);
    const result = { file: step.entry.sources[0]?.path ?? '', assetId: first.asset?.id ?? null, title: titleOf(first) };
    if (first.failure) return { ...result, outcome: 'failed', reason: reasonOf(step, first.failure) };
    return { ...result, outcome: step.outcome };
  });

  print(options, { results, skipped, dryRun }, () => {
    const rows = results.map((result, at) => ({ ...result, changed: steps[at]?.changed ?? [] }));
    const done = table(
      rows.filter(({ outcome }) => outcome === 'created' || outcome === 'updated'),
      '',
      {
        outcome: ({ outcome, changed }) =>
          outcome === 'updated' ? `updated (${changed.map(headingOf).join(', ')})` : outcome,
        asset: (row) => row.assetId,
        title: (row) => row.title,
        file: (row) => row.file,
      },
    );
    const failed = results.filter(({ outcome, reason }) => outcome === 'failed' && reason !== NOT_DONE);
    const lines = failed.map(({ file, title, reason = '' }) => printable(`failed  ${file || title}: ${reason}`));

    const count = (outcome: Outcome): number => results.filter((result) => result.outcome === outcome).length;
    const notDone = count('failed') - failed.length;
    const totals = [
      ...(['created', 'updated', 'unchanged'] as const).map((outcome) => `${count(outcome)} ${outcome}`),
      `${failed.length} failed`,
      `${skipped} skipped`,
      ...(notDone > 0 ? [`${notDone} not done`] : []),
    ];
    const summary = `${totals.join(', ')}.${dryRun ? ' This was a dry run: nothing was changed.' : ''}`;
    return [done, lines.join('\n'), summary].filter(Boolean).join('\n\n');
  });
  if (results.some(({ outcome }) => outcome === 'failed')) process.exitCode = exitCodes.failed;
}
