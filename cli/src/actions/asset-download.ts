import path from 'node:path';
import type { Asset, LicensedAsset, LicensedFile, Licet, SignedLink } from '@licet/sdk';
import { distinctNames } from '../../../common/portable-names';
import { describeCaller } from '../caller';
import { connect } from '../connect';
import { CliError } from '../exit-codes';
import { PAGE_SIZE, take } from '../lists';
import type { GlobalOptions } from '../options';
import { print, printable } from '../output';
import { fetchTo, refuseToReplace, type Saved } from '../save-file';

interface DownloadOptions extends GlobalOptions {
  folder: string;
  license?: string;
  assetVersion?: number;
  force?: boolean;
}

interface Originals {
  media: LicensedFile[];
  linkTo: (mediaId: string) => Promise<SignedLink>;
}

export async function download(id: string, options: DownloadOptions): Promise<void> {
  const { media, linkTo } = await findOriginals(await connect(options), id, options);
  const nameFor = distinctNames();
  const wanted = media.map(({ id, filename }) => ({ id, file: path.join(options.folder, nameFor(filename, 'file')) }));
  for (const { file } of wanted) refuseToReplace(file, options);

  const results: Saved[] = [];
  for (const { id: mediaId, file } of wanted) {
    results.push(await fetchTo(file, await linkTo(mediaId), () => linkTo(mediaId)));
  }
  print(options, { results }, () => results.map(({ file }) => printable(`Saved ${file}.`)).join('\n'));
}

async function findOriginals(licet: Licet, id: string, options: DownloadOptions): Promise<Originals> {
  if (options.license === undefined) {
    const [asset, caller] = await Promise.all([licet.assets.get(id), describeCaller(licet)]);
    if (asset.owner.id === caller.account.id) {
      const media = await ownFiles(licet, asset, options.assetVersion);
      return { media, linkTo: (mediaId) => licet.files.getOwnedMediaLink(mediaId) };
    }
  }
  if (options.assetVersion) throw new CliError("--asset-version is for an asset's owner. Use --license.", 'usage');
  const { licenseId, media } = await licensedCopy(licet, id, options.license);
  return { media, linkTo: (mediaId) => licet.files.getLicensedMediaLink(licenseId, mediaId) };
}

async function ownFiles(licet: Licet, asset: Asset, wanted = asset.version): Promise<LicensedFile[]> {
  const versions = await take(licet.assets.listVersions(asset.id, { count: PAGE_SIZE }));
  if (versions.length === 0) throw new CliError(`This asset is ${asset.status}, so it has no published files.`);
  const found = versions.find(({ version }) => version === wanted);
  if (!found)
    throw new CliError(`This asset has no version ${wanted}. "licet assets versions ${asset.id}" lists them.`);
  return found.media;
}

async function licensedCopy(licet: Licet, assetId: string, licenseId?: string): Promise<LicensedAsset> {
  const licenses =
    licenseId === undefined
      ? await take(licet.licenses.list('Licensee', { assetId, count: PAGE_SIZE }))
      : [await licet.licenses.get(licenseId)];
  const copies = licenses.flatMap(({ assets }) => assets.filter((asset) => asset.assetId === assetId));
  const usable = copies.find(({ entitlement }) => entitlement.level !== 'none');
  if (usable) return usable;
  if (copies[0]) throw new CliError(`Your license does not allow a download now (${copies[0].entitlement.reason}).`);
  throw new CliError(
    licenseId === undefined
      ? 'You have no license for this asset. "licet licenses request" asks for one.'
      : 'That license does not hold this asset.',
  );
}
