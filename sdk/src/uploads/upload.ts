import type { UploadedFile } from '../../generated/models';
import { uploadFile } from '../../generated/operations';
import { filenameOf } from '../multipart';
import { nodeModules, toPath } from '../node';
import type { Transport, UploadInput, UploadOptions, UploadSource, UploadStream } from '../options';
import { pathSource } from './from-path';
import { withStreamSource } from './from-stream';

/** Up to this size, sending a file again costs less than the extra requests of a resumable upload. */
const ONE_REQUEST_BYTES = 16 * 1024 * 1024;

export async function upload(transport: Transport, input: UploadInput, options: UploadOptions): Promise<UploadedFile> {
  async function send(source: UploadSource, filename: string): Promise<UploadedFile> {
    if (source.size > ONE_REQUEST_BYTES || options.resume) {
      const { uploadResumably } = await import('./resumable');
      return uploadResumably(transport, source, { ...options, filename });
    }
    const file = source instanceof Blob ? source : await source.slice(0, source.size);
    return uploadFile({ file, filename }, { ...options, transport });
  }

  if (typeof input === 'string' || input instanceof URL) {
    const path = toPath(input);
    return send(await pathSource(path), options.filename ?? nodeModules().path.basename(path));
  }
  if (input instanceof Uint8Array || input instanceof ArrayBuffer) {
    return send(new Blob([input.slice(0)]), filenameOf(input, options.filename));
  }
  if (isSource(input)) return send(input, filenameOf(input, options.filename));
  if (!isStream(input)) throw new TypeError('Upload a path, a stream, a Blob, a Uint8Array or an ArrayBuffer.');
  const filename = filenameOf(input, options.filename ?? nameOfFileStream(input));
  return withStreamSource(transport, input, options, (source) => send(source, filename));
}

function isSource(input: unknown): input is UploadSource {
  return typeof input === 'object' && input !== null && 'size' in input && 'slice' in input;
}

function isStream(input: unknown): input is UploadStream {
  return typeof input === 'object' && input !== null && ('getReader' in input || Symbol.asyncIterator in input);
}

/** What `fs.createReadStream` makes knows its path. */
function nameOfFileStream(stream: object): string | undefined {
  return 'path' in stream && typeof stream.path === 'string' ? nodeModules().path.basename(stream.path) : undefined;
}
