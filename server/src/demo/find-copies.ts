import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { contentKey } from '../features/files/receive-file';
import { recordSighting, type Sighting } from '../features/monitoring/record-sighting';
import { handlers } from '../handlers';
import { present } from '../platform/collections';
import { newId } from '../platform/ids';
import { COPIES, type Copy } from './catalog/copies';
import { assetIdOf } from './catalog/listing';
import { editedCopy } from './media/edited-copy';
import { actAs } from './open-accounts';
import { type Stage, upload } from './requests';
import type { Moment } from './timeline';

/** The owners scan a file of each copy, and note where it was. No address is fetched. */
export const findCopies: Moment[] = COPIES.map((copy) => ({
  daysAgo: copy.daysAgo,
  play: (stage) => record(stage, copy),
}));

async function record(stage: Stage, copy: Copy): Promise<void> {
  const { url, title, platforms, impressions, allowedBecause } = copy;
  const request = await actAs(stage, copy.owner);
  const assets = copy.shows.map((listing) => ({ id: assetIdOf(listing) }));
  const originals = await Promise.all(assets.map(({ id }) => originalOf(stage, id)));
  const bytes = await editedCopy(originals, copy.edit);
  const filename = `${url.replace(/.*\//, '')}.jpg`;

  const isScanned = await scan(stage, { ownerId: request.actor.accountId, place: { url, title } }, filename, bytes);
  // Where matching is switched off, the finding is entered by hand and has no score.
  const evidencePath = isScanned ? undefined : await upload(request, filename, bytes);
  const body = { url, title, platforms, impressions, assets, evidencePath };
  const path = { id: (await handlers.createFinding({ ...request, body })).id };

  if (copy.isDismissed) await handlers.dismissFinding({ ...request, path });
  if (allowedBecause) {
    await handlers.overrideFinding({ ...request, path, body: { isAuthorized: true, note: allowedBecause } });
  }
}

async function originalOf({ db, storage }: Stage, assetId: string): Promise<Buffer> {
  const [fileId] = await db('asset_media').where({ asset_id: assetId }).pluck('file_id');
  return buffer(await storage.read(contentKey(present(fileId, assetId))));
}

async function scan(
  stage: Stage,
  where: Pick<Sighting, 'ownerId' | 'place'>,
  filename: string,
  bytes: Buffer,
): Promise<boolean> {
  if (!stage.matcher) return false;
  const path = join(stage.settings.tempDir, newId());
  try {
    await writeFile(path, bytes);
    const { findings } = await recordSighting(stage, { ...where, medium: { path, filename }, source: 'Scan' });
    return findings.length > 0;
  } finally {
    await rm(path, { force: true });
  }
}
