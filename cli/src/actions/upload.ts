import { describeCaller } from '../caller';
import { connect } from '../connect';
import { CliError, exitCodes } from '../exit-codes';
import { explain, reasonForFile } from '../failures';
import type { GlobalOptions } from '../options';
import { print, printable, remark, showProgress, table } from '../output';
import { findFiles } from '../upload/find-files';
import { inspectFile, titleFor, type LocalFile } from '../upload/inspect-file';
import { propertyNamed } from '../upload/property';
import type { UploadResult, Wanted } from '../upload/sync-asset';
import { uploadFiles } from '../upload/upload-files';

interface UploadOptions extends GlobalOptions {
  useCase?: string[];
  property?: string;
  public?: boolean;
  wait?: boolean;
  dryRun?: boolean;
}

interface Report {
  results: UploadResult[];
  skipped: number;
  dryRun: boolean;
}

export async function upload(paths: string[], options: UploadOptions): Promise<void> {
  const { wait, dryRun = false } = options;
  const licet = await connect(options);
  // A wrong token should fail now, not after a whole catalogue has been read.
  const [configuration] = await Promise.all([licet.system.getConfiguration(), describeCaller(licet)]);
  const wanted: Wanted = {
    useCases: options.useCase && matchUseCases(options.useCase, configuration.useCases),
    visibility: options.public ? 'Public' : undefined,
  };

  const { files, skipped, unreadable } = await findFiles(paths);
  const refused = unreadable.map(({ file, error }) => failure(file, error));
  const accepted: LocalFile[] = [];
  for (const [index, file] of files.entries()) {
    showProgress(`Reading ${index + 1} of ${files.length}`);
    try {
      accepted.push(inspectFile(file, configuration));
    } catch (error) {
      refused.push(failure(file, error));
    }
  }

  if (options.property !== undefined && accepted.length > 0) {
    wanted.propertyId = await propertyNamed(licet, options.property, dryRun);
  }

  const { results, stoppedBy } = await uploadFiles(licet, accepted, { wanted, wait, dryRun });
  const report = { results: [...results, ...refused], skipped: skipped.length, dryRun };
  showProgress('');
  print(options, report, () => describe(report));

  if (stoppedBy) {
    const { message, kind } = explain(stoppedBy);
    remark(`${message} Then run the same command to go on.`);
    process.exitCode = exitCodes[kind];
  } else if (report.results.some(({ outcome }) => outcome === 'failed')) {
    process.exitCode = exitCodes.failed;
  }
}

/** The server's spelling of each name. */
function matchUseCases(names: string[], offered: string[]): string[] {
  const matches = names.map((name) => {
    const match = offered.find((useCase) => useCase.toLowerCase() === name.trim().toLowerCase());
    if (!match) throw new CliError(`"${name}" is not a use case. Choose from: ${offered.join(', ')}.`, 'usage');
    return match;
  });
  return [...new Set(matches)];
}

function failure(file: string, error: unknown): UploadResult {
  return { file, assetId: null, title: titleFor(file), outcome: 'failed', reason: reasonForFile(error) };
}

function describe({ results, skipped, dryRun }: Report): string {
  const count = (outcome: UploadResult['outcome']): string =>
    `${results.filter((result) => result.outcome === outcome).length} ${outcome}`;
  const totals = [count('created'), count('updated'), count('unchanged'), count('failed'), `${skipped} skipped`];
  const done = table(
    results.filter(({ outcome }) => outcome !== 'failed'),
    '',
    { outcome: (row) => row.outcome, asset: (row) => row.assetId, title: (row) => row.title, file: (row) => row.file },
  );
  const failed = results
    .filter(({ outcome }) => outcome === 'failed')
    .map(({ file, reason = '' }) => printable(`failed  ${file}: ${reason}`));
  const summary = `${totals.join(', ')}.${dryRun ? ' This was a dry run: nothing was changed.' : ''}`;
  return [done, failed.join('\n'), summary].filter(Boolean).join('\n\n');
}
