import type { Context } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { sniff, withBytes } from '../assets/pipeline/readers/bytes';
import { decodeImage } from '../assets/pipeline/previews/image';
import { FileRejection } from '../assets/pipeline/rejection';
import { withLocalCopy } from '../files/local-copy';
import { findUpload } from '../files/uploads';
import { previewOf } from '../match/search-picture';
import { capture, type Captured } from './evidence';

/** Evidence that a person supplies, such as a screenshot. It is copied, since an asset may take the same upload. */
export async function captureUpload(context: Context, uploadPath: string | undefined): Promise<Captured | undefined> {
  if (uploadPath === undefined) return undefined;
  const { id, filename, sha256 } = await findUpload(context, uploadPath, '/evidencePath');
  const captured = await withLocalCopy(context, id, async (path) =>
    capture(context, context.actor.accountId, {
      path,
      filename,
      sha256,
      mediaUrl: null,
      preview: await previewIfPicture(path),
    }),
  );
  if (captured.fileId) return captured;
  throw new Problem('storage-limit', `This account has no room left to keep ${filename} as evidence.`);
}

async function previewIfPicture(path: string): Promise<Buffer | undefined> {
  // Not SVG, which can name other files to draw.
  if (!/^image\/(?!svg)/.test((await withBytes(path, sniff))?.mime ?? '')) return undefined;
  try {
    return await previewOf((await decodeImage(path)).open());
  } catch (error) {
    if (error instanceof FileRejection) return undefined;
    throw error;
  }
}
