import { Readable } from 'node:stream';
import { fileTypeFromFile } from 'file-type';
import type { Schema } from '../../../platform/api';
import type { MediaRow } from '../../../platform/database/tables/assets';
import type { Services } from '../../../platform/services';
import { extensionOf } from '../../files/filenames';
import { withLocalCopy } from '../../files/local-copy';
import { previewKey } from '../../files/previews';
import { imageFormat, PHOTOSHOP } from '../formats';
import { renderImage } from './image';
import { FileRejection } from './rejection';

const PICTURES = [
  'image/jpeg',
  'image/gif',
  'image/png',
  'image/apng',
  'image/webp',
  'image/tiff',
  PHOTOSHOP.contentType,
];

export type Verdict = Pick<MediaRow, 'status'> & Partial<MediaRow>;

export function rejected(media: MediaRow, reason: Schema<'RejectionReason'>, predicate: string): Verdict {
  return { status: 'Rejected', failed_step: reason, failure: `${media.filename} ${predicate}` };
}

/** Finds what a file is from its bytes, and stores its previews. */
export async function checkMedia(services: Services, media: MediaRow): Promise<Verdict> {
  try {
    return await withLocalCopy(services, media.file_id, (path) => checkImage(services, media, path));
  } catch (error) {
    if (error instanceof FileRejection) return rejected(media, error.reason, error.message);
    throw error;
  }
}

async function checkImage({ storage, clock }: Services, media: MediaRow, path: string): Promise<Verdict> {
  // The sniffer throws on some files that end early.
  const detected = await fileTypeFromFile(path).catch(() => undefined);
  const isPhotoshop = detected?.mime === PHOTOSHOP.contentType;
  // A PSD under another name would get round the rule that one needs a picture beside it.
  const isDisguised = isPhotoshop && extensionOf(media.filename) !== PHOTOSHOP.extension;
  if (!detected || !PICTURES.includes(detected.mime) || isDisguised) {
    const actual = detected ? `is really a file of type ${detected.ext.toUpperCase()}` : 'is not a picture';
    throw new FileRejection('file-type', `${actual}, whatever its name says. ${imageFormat.advice}`);
  }
  if (isPhotoshop) return { status: 'Saved', content_type: detected.mime };

  const { width, height, previews } = await renderImage(path);
  await Promise.all(
    [...previews].map(([size, bytes]) => storage.write(previewKey(media.id, size), Readable.from(bytes))),
  );
  return { status: 'Saved', content_type: detected.mime, width, height, previewed_at: clock.now() };
}
