import type { ResumableUpload, UploadedFile } from '../../generated/models';
import { finishUpload, getUploadStatus } from '../../generated/operations';
import { LicetError } from '../errors';
import type { Transport, UploadOptions, UploadSource } from '../options';
import { sleep } from '../sleep';
import { isWorthRetrying, pauseAfter, randomKey, TRANSFER_RETRIES } from '../transport';

const CHUNK_BYTES = 16 * 1024 * 1024;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;

/** Speaks tus through the client's transport, so that its tokens, timeouts and errors hold here too. */
export async function uploadResumably(
  transport: Transport,
  source: UploadSource,
  options: UploadOptions & { filename: string },
): Promise<UploadedFile> {
  const { filename, signal, timeoutMs, onProgress, maxRetries = TRANSFER_RETRIES } = options;
  const totalBytes = source.size;
  // A failed chunk is never sent again blindly: the loop below first asks how much of it arrived.
  const call = { signal, timeoutMs, headers: options.headers, maxRetries: 0, transport };
  const tusHeaders = (added: Record<string, string>): Record<string, string> => {
    const headers: Record<string, string> = { 'tus-resumable': '1.0.0', ...added };
    new Headers(options.headers).forEach((value, name) => (headers[name] ??= value));
    return headers;
  };
  let id = options.resume;
  let idempotencyKey = options.idempotencyKey ?? randomKey();
  let mayStartAgain = Boolean(options.resume ?? options.idempotencyKey);
  let furthest = 0;
  let failures = 0;

  async function start(): Promise<string> {
    const name = btoa(String.fromCharCode(...new TextEncoder().encode(filename)));
    const headers = tusHeaders({ 'upload-length': String(totalBytes), 'upload-metadata': `filename ${name}` });
    return (await transport<ResumableUpload>('/files/uploads', { ...call, method: 'POST', headers, idempotencyKey }))
      .id;
  }

  function reached(offset: number): void {
    if (offset > furthest) failures = 0;
    furthest = Math.max(furthest, offset);
    onProgress?.({ sentBytes: offset, totalBytes });
  }

  async function sendChunk(uploadId: string, offset: number): Promise<void> {
    const end = Math.min(offset + CHUNK_BYTES, totalBytes);
    const body = await source.slice(offset, end);
    if (body.size !== end - offset) throw new TypeError(`${filename} changed size during its upload.`);
    await transport(`/files/uploads/${encodeURIComponent(uploadId)}`, {
      ...call,
      method: 'PATCH',
      headers: tusHeaders({ 'upload-offset': String(offset), 'content-type': 'application/offset+octet-stream' }),
      body,
      onProgress: ({ sentBytes }) => onProgress?.({ sentBytes: offset + sentBytes, totalBytes }),
    });
    reached(end);
  }

  async function carryOn(uploadId: string): Promise<UploadedFile> {
    const { byteSize, receivedBytes } = await getUploadStatus(uploadId, call);
    if (byteSize !== totalBytes) throw new TypeError(`The upload ${uploadId} is of another file than ${filename}.`);
    mayStartAgain = false;
    options.onResumable?.(uploadId);
    reached(receivedBytes);
    for (let offset = receivedBytes; offset < totalBytes; offset += CHUNK_BYTES) await sendChunk(uploadId, offset);

    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
      const { file } = await finishUpload(uploadId, call);
      if (file) return file;
      await sleep(pause, signal);
    }
  }

  for (;;) {
    try {
      return await carryOn((id ??= await start()));
    } catch (error) {
      if (!(error instanceof LicetError)) throw error;
      if (error.code === 'not-found' && mayStartAgain) {
        [id, idempotencyKey, mayStartAgain] = [undefined, randomKey(), false];
        continue;
      }
      // The server may store the end of a cut-off chunk after it has told us its offset.
      const isBehind = error.code === 'wrong-state';
      if (isBehind ? failures > maxRetries : failures >= maxRetries || !isWorthRetrying(error)) throw error;
      await pauseAfter(error, failures++, signal);
    }
  }
}
