// What a download's ZIP holds, and where.
import { byId, groupBy, present, unique } from '../../platform/collections';
import type { PreparedDownloadRow } from '../../platform/database/tables/downloads';
import type { Services } from '../../platform/services';
import { loadAccounts } from '../accounts/present';
import { loadAcceptedTerms } from '../documents/accepted-terms';
import { distinctNames } from '../../../../common/portable-names';
import { contentKey } from '../files/receive-file';
import { loadDeals } from '../licenses/load';
import type { EntitledAsset } from './entitled-assets';
import { creditsText, type PackedAsset, type PackedLicense, termsText } from './notices';
import type { ZipEntry } from './zip-stream';

const CREDITS = 'CREDITS.txt';
const TERMS = 'TERMS.txt';

export async function contentsOf(
  services: Services,
  download: PreparedDownloadRow,
  entitled: EntitledAsset[],
): Promise<ZipEntry[]> {
  const { db } = services;
  const assets = placeInFolders(entitled);
  const byLicense = groupBy(assets, ({ licenseId }) => licenseId);
  const deals = await loadDeals(
    db,
    await db('licenses')
      .whereIn('id', [...byLicense.keys()])
      .orderBy('created_at'),
  );
  const account = await loadAccounts(
    db,
    unique([download.account_id, ...deals.map(({ license }) => license.licensor_id)]),
  );

  const licenses: PackedLicense[] = [];
  for (const deal of deals) {
    licenses.push({
      deal,
      licensor: account(deal.license.licensor_id).displayName,
      licensee: account(download.account_id).displayName,
      assets: present(byLicense.get(deal.license.id), 'assets'),
      acceptedTerms: await loadAcceptedTerms(db, deal),
    });
  }
  return [
    textEntry(CREDITS, creditsText(licenses)),
    textEntry(TERMS, termsText(licenses, download.created_at)),
    ...(await fileEntries(services, assets)),
  ];
}

function placeInFolders(assets: EntitledAsset[]): PackedAsset[] {
  const folderFor = distinctNames([CREDITS, TERMS]);
  return assets.map((asset) => {
    const folder = folderFor(asset.frozen.title, 'folder');
    const nameFor = distinctNames();
    const files = asset.frozen.media.map((file) => ({ ...file, path: `${folder}/${nameFor(file.filename, 'file')}` }));
    return { ...asset, files };
  });
}

async function fileEntries({ db, storage }: Services, assets: PackedAsset[]): Promise<ZipEntry[]> {
  const files = assets.flatMap((asset) => asset.files);
  const mediaIds = files.map(({ id }) => id);
  const media = byId(await db('asset_media').whereIn('id', mediaIds).select('id', 'file_id'));
  return files.map(({ id, path, byteSize }) => ({
    path,
    byteSize,
    async *open(): AsyncGenerator<Buffer> {
      yield* await storage.read(contentKey(present(media.get(id), 'file').file_id));
    },
  }));
}

function textEntry(path: string, text: string): ZipEntry {
  const bytes = Buffer.from(text);
  return { path, byteSize: bytes.length, open: () => [bytes] };
}
