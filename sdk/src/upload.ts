import type { UploadedFile } from '../generated/models';
import { uploadFile } from '../generated/operations';
import { filenameOf } from './multipart';
import type { Transport, UploadOptions, UploadSource } from './options';

/** Up to this size, sending a file again costs less than the extra requests of a resumable upload. */
const ONE_REQUEST_BYTES = 16 * 1024 * 1024;

export async function upload(
  transport: Transport,
  source: UploadSource,
  options: UploadOptions,
): Promise<UploadedFile> {
  const filename = filenameOf(source, options.filename);
  if (source.size > ONE_REQUEST_BYTES || options.resume) {
    const { uploadResumably } = await import('./resumable-upload');
    return uploadResumably(transport, source, { ...options, filename });
  }
  const file = source instanceof Blob ? source : await source.slice(0, source.size);
  return uploadFile({ file, filename }, { ...options, transport });
}
