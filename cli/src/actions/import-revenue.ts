import type { TraceEnvironment, ImportColumns, ImportFormat, ImportPreview, RowRejectionCode } from '@licet/sdk';
import { connect } from '../connect';
import { describeTotals } from '../event-totals';
import { exitCodes } from '../exit-codes';
import { PAGE_SIZE, take } from '../lists';
import { formatMoney } from '../money';
import type { GlobalOptions } from '../options';
import { details, print, remark, table } from '../output';
import { MB, readUpload } from '../read-input';

const LIMIT = { maxBytes: 10 * MB, advice: 'Split it up.' };

const REMEDIES: Partial<Record<RowRejectionCode, string>> = {
  'ambiguous-date': '--date-order',
  'ambiguous-amount': '--decimal-mark',
  'missing-currency': '--currency',
};

interface ImportOptions extends GlobalOptions, Omit<ImportFormat, 'columns'> {
  project: string;
  environment: TraceEnvironment;
  column?: ImportColumns;
  dryRun?: boolean;
  skipRejected?: boolean;
}

export async function importRevenue(file: string, options: ImportOptions): Promise<void> {
  const { project: projectId, environment, skipRejected, dateOrder, decimalMark, currency, platform, sheet } = options;
  const licet = await connect(options);
  const { path } = await licet.files.upload(await readUpload(file, LIMIT, 'revenue.csv'));
  const format = { columns: options.column, dateOrder, decimalMark, currency, platform, sheet };
  const request = { projectId, environment, path, format, skipRejected };

  const preview = await licet.revenueImports.preview(request);
  const obstacle = obstacleIn(preview, skipRejected);
  const made = obstacle || options.dryRun ? undefined : await licet.revenueImports.create(request);
  print(options, { ...preview, import: made }, () => describePreview(preview, options.dryRun));
  if (preview.importedAt && preview.counts.accepted > 0) {
    remark('This file was imported before. If it was read with other options then, void that import.');
  }
  if (obstacle) process.exitCode = exitCodes.failed;
  if (made) remark(`Imported ${describeTotals(made.totals)} as import ${made.id}.`);
  else remark(`Nothing was imported. ${obstacle ?? 'Run it again without --dry-run.'}`);
}

function obstacleIn({ missingColumns, headings, rejected }: ImportPreview, skipRejected?: boolean): string | undefined {
  if (missingColumns.length > 0) {
    const flags = missingColumns.map((field) => `--column ${field}=HEADING`).join(' and ');
    return `Add ${flags}. The headings are: ${headings.join(', ')}.`;
  }
  if (rejected.length === 0 || skipRejected) return undefined;
  const remedies = [...new Set(rejected.flatMap(({ code }) => REMEDIES[code] ?? []))];
  return remedies.length > 0 ? `Add ${remedies.join(' and ')}.` : 'Correct the bad rows, or add --skip-rejected.';
}

function describePreview(preview: ImportPreview, withSample?: boolean): string {
  const { counts, columns, skipped } = preview;
  const summary = details({
    Sheet: preview.sheet,
    Columns: Object.entries<string>({ ...columns })
      .map(([field, heading]) => `${field}=${heading}`)
      .join(', '),
    'Date order': preview.dateOrders.join(', '),
    'Decimal mark': preview.decimalMarks.join(', '),
    New: describeTotals(preview.totals),
    'Already counted': counts.duplicates,
    Skipped:
      counts.skipped > 10 ? counts.skipped : skipped.map(({ row, reason }) => `row ${row} (${reason})`).join(', '),
    'Bad rows': counts.rejected,
  });
  const sample = table(withSample ? preview.sample : [], '', {
    row: ({ row }) => row,
    time: ({ occurredAt }) => occurredAt,
    amount: ({ amount, currency }) => formatMoney(amount, currency),
    state: ({ isNew }) => (isNew ? 'new' : 'already counted'),
  });
  const bad = table(preview.rejected, '', {
    row: ({ row }) => row,
    column: ({ column }) => column,
    value: ({ value }) => value,
    code: ({ code }) => code,
    problem: ({ message }) => message,
  });
  return [sample, bad, summary].filter(Boolean).join('\n\n');
}

export async function listImports(options: GlobalOptions & { project: string; limit?: number }): Promise<void> {
  const { revenueImports } = await connect(options);
  const results = await take(revenueImports.list({ projectId: options.project, count: PAGE_SIZE }), options.limit);
  print(options, { results }, () =>
    table(results, 'No imports.', {
      id: ({ id }) => id,
      imported: ({ createdAt }) => createdAt,
      environment: ({ environment }) => environment,
      added: ({ totals }) => describeTotals(totals),
      file: ({ filename }) => filename,
      voided: ({ voided }) => voided?.reason,
    }),
  );
}
