import type { Schema } from '../../platform/api';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { enqueueJob } from '../../platform/jobs/job';
import { invalidField } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { extensionOf, readFilename } from '../files/filenames';
import { findUpload, keepUpload } from '../files/uploads';
import { type AssetFormat, formatOf, imageFormat, PHOTOSHOP } from './formats';
import { shownToOwner } from './load';

const MAX_FILES = 100;

type Named = Pick<MediaRow, 'type' | 'filename'>;

/** Stages additions and removals. They become the next version together, once every new file has passed its checks. */
export async function changeMedia(
  change: Change<Context>,
  asset: AssetRow,
  stored: MediaRow[],
  { newMedia = [], deleteMedia = [] }: Schema<'AssetInput'>,
): Promise<void> {
  const { db, now } = change;
  const format = formatOf[asset.type];
  const existing = stored.filter(shownToOwner);
  const unknown = deleteMedia.findIndex((id) => !existing.some((media) => media.id === id));
  if (unknown >= 0) throw invalidField(`/deleteMedia/${unknown}`, 'This asset has no such file.');

  // An asset has one preview image, so a new one replaces the old.
  const replacesPreview = newMedia.some((media) => media.type === 'Preview');
  const removed = existing.filter(
    (media) =>
      deleteMedia.includes(media.id) || media.status === 'Rejected' || (replacesPreview && media.type === 'Preview'),
  );
  if (stored.length > 0) {
    const removedIds = removed.map((media) => media.id);
    await db('asset_media').whereIn('id', removedIds).update({ removal_asked_at: now });
    // A rejected file would fail every later change too.
    await db('asset_media')
      .where({ asset_id: asset.id, status: 'Rejected', removed_in: null })
      .update({ removal_asked_at: now, removed_in: asset.version });
  }

  const kept = existing.filter((media) => !removed.includes(media));
  const files: Named[] = [...kept];
  const firstPosition = (stored.at(-1)?.position ?? 0) + 1;
  for (const [index, { path, type = 'Source', filename: typedName }] of newMedia.entries()) {
    const pointer = `/newMedia/${index}`;
    const upload = await findUpload(change, path, `${pointer}/path`);
    const filename = readFilename(typedName ?? upload.filename, `${pointer}/filename`);
    assertAccepted({ type, filename }, format, pointer);
    // Someone who never got the answer to a save will send it again.
    if (kept.some((media) => media.file_id === upload.id && media.type === type && media.filename === filename))
      continue;

    await keepUpload(change, upload);
    await db('asset_media').insert({
      id: newId(),
      asset_id: asset.id,
      file_id: upload.id,
      type,
      position: firstPosition + index,
      filename,
      byte_size: upload.byte_size,
      sha256: upload.sha256,
      status: 'Pending',
      created_at: now,
    });
    files.push({ type, filename });
  }

  assertComplete(files, format, newMedia.length > 0 ? '/newMedia' : '/deleteMedia');
  // Pictures have a queue of their own, so that they never wait behind a long video or a large archive.
  const isQuick = files.every((file) => imageFormat.extensions.includes(extensionOf(file.filename)));
  await enqueueJob(
    change,
    isQuick ? 'assets.process' : 'assets.process_slow',
    { assetId: asset.id },
    { mergeKey: asset.id },
  );
}

function assertAccepted({ type, filename }: Named, format: AssetFormat, pointer: string): void {
  const extension = extensionOf(filename);
  const { extensions, advice } = type === 'Preview' ? imageFormat : format;
  if (extensions.includes(extension) && !(type === 'Preview' && extension === PHOTOSHOP.extension)) return;
  const message = `The file you are trying to load is not an accepted file type. ${advice}`;
  throw invalidField(pointer, message, 'file-type');
}

function assertComplete(files: Named[], format: AssetFormat, pointer: string): void {
  const sources = files.filter((file) => file.type === 'Source');
  if (sources.length === 0) throw invalidField(pointer, 'An asset needs at least one source file.');
  if (files.length - sources.length > 1) throw invalidField(pointer, 'An asset has one preview image at most.');
  if (files.length > MAX_FILES) throw invalidField(pointer, `An asset holds up to ${MAX_FILES} files.`);
  if (sources.every((file) => extensionOf(file.filename) === PHOTOSHOP.extension)) {
    throw invalidField(pointer, `A PSD cannot be the only file. ${format.advice}`, 'file-type');
  }
}
