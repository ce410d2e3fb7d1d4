import { CliError, exitCodes } from '../exit-codes';
import { type OutputOptions, print, printable, remark, table } from '../output';
import { type Field, manifestName, type Problem } from './problems';
import { NOT_DONE, type Outcome, type Step, titleOf, type UploadResult } from './results';

/** A field's column, as the manifest spells it. */
export type HeadingOf = (field: string) => string;

interface ReportOptions extends OutputOptions {
  dryRun?: boolean;
}

function place(row: number | undefined, column: string | undefined): string {
  const parts = [row !== undefined && `row ${row}`, column !== undefined && `column "${column}"`].filter(Boolean);
  return parts.length > 0 ? `${parts.join(', ').replace(/^./, (first) => first.toUpperCase())}: ` : '';
}

/** Names each fault once, in the order of the rows. */
export function reportProblems(
  manifest: string,
  problems: Problem[],
  headingOf: HeadingOf,
  options: OutputOptions,
): void {
  const byCell = new Map<string, { row?: number; column?: string; message: string }>();
  for (const { row, field, heading, message } of problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0))) {
    const column = heading ?? (field && headingOf(field));
    // The first fault of a cell explains those that follow from it.
    if (!byCell.has(place(row, column))) byCell.set(place(row, column), { row, column, message });
  }
  for (const [where, { message }] of byCell) remark(where + message);
  const count = `${byCell.size} ${byCell.size === 1 ? 'problem' : 'problems'}`;
  const { message, kind } = new CliError(`${manifestName(manifest)} has ${count}, so nothing was sent.`, 'usage');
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
