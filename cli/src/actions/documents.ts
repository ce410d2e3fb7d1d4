import type { AuditVerification, PreparedDownload } from '@licet/sdk';
import { connect } from '../connect';
import { CliError, exitCodes } from '../exit-codes';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, printable, showProgress, table } from '../output';
import { saveFile, type SaveOptions } from '../save-file';

interface DownloadOptions extends GlobalOptions, SaveOptions {
  asset?: string[];
  wholeProject?: boolean;
}

interface AuditOptions extends GlobalOptions, SaveOptions {
  limit?: number;
  csv?: string;
  verify?: boolean;
  knownHash?: string;
}

export async function download(id: string, options: DownloadOptions): Promise<void> {
  const licet = await connect(options);
  const license = await licet.licenses.get(id);
  const { projectId } = license;
  const held = options.wholeProject ? (await licet.projects.get(projectId)).assets : license.assets;
  const assets =
    options.asset ?? held.filter(({ allowedActions }) => allowedActions.includes('download')).map((a) => a.assetId);
  if (assets.length === 0) throw new CliError('This license has no asset that you can download now.');

  let downloadId: string | undefined;
  const onProgress = ({ id, packedBytes, totalBytes }: PreparedDownload): void => {
    downloadId = id;
    showProgress(`Packing: ${Math.floor((100 * packedBytes) / totalBytes)}%`);
  };
  const link = await licet.downloads.zip({ projectId, assets }, { onProgress }).finally(() => showProgress(''));
  await saveFile(link, options, async () => (downloadId ? licet.downloads.getLink(downloadId) : link));
}

export async function scheduleA(
  id: string,
  options: GlobalOptions & SaveOptions & { asContract?: boolean },
): Promise<void> {
  const licet = await connect(options);
  if (!options.asContract) return saveFile(await licet.licenses.getScheduleALink(id), options);
  const contract = await licet.licenses.fileScheduleA(id, {});
  print(options, contract, () => printable(`Filed ${contract.filename} as the contract.`));
}

export async function odrl(id: string, options: GlobalOptions): Promise<void> {
  const licet = await connect(options);
  print({ json: true }, await licet.licenses.getOdrl(id), () => '');
}

export async function audit(id: string | undefined, options: AuditOptions): Promise<void> {
  const { audit: trails } = await connect(options);
  const { csv, knownHash } = options;
  const ofAccount = id === undefined;
  if (csv) {
    const link = await (ofAccount ? trails.getCsvLinkForAccount() : trails.getCsvLinkForLicense(id));
    return saveFile(link, { ...options, output: csv });
  }
  if (options.verify) {
    const verdict = await (ofAccount
      ? trails.verifyForAccount({ knownHash })
      : trails.verifyForLicense(id, { knownHash }));
    if (!verdict.intact) process.exitCode = exitCodes.failed;
    print(options, verdict, () => describeVerdict(verdict));
    return;
  }

  const page = { count: PAGE_SIZE };
  const results = await take(ofAccount ? trails.listForAccount(page) : trails.listForLicense(id, page), options.limit);
  print(options, { results }, () =>
    table(results, 'No entries.', {
      number: (entry) => entry.number,
      time: (entry) => entry.createdAt,
      person: (entry) => entry.user?.displayName ?? 'The system',
      account: (entry) => entry.account?.displayName,
      action: (entry) => entry.action,
      details: (entry) => entry.details.join(' · '),
    }),
  );
}

function describeVerdict({ intact, entries, latestHash = 'none', fault }: AuditVerification): string {
  return printable(intact ? `Intact. Entries: ${entries}. Latest hash: ${latestHash}` : `Not intact. ${fault ?? ''}`);
}
