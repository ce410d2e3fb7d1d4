import type { PreparedDownload } from '@licet/sdk';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import type { GlobalOptions } from '../options';
import { print, printable, printJson, showProgress } from '../output';
import { saveFile, type SaveOptions } from '../save-file';

interface DownloadOptions extends GlobalOptions, SaveOptions {
  asset?: string[];
  wholeProject?: boolean;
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
  printJson(await licet.licenses.getOdrl(id));
}
