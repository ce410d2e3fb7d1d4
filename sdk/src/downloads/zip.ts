import type { DownloadRequest, PreparedDownload, SignedLink } from '../../generated/models';
import { getPreparedDownload, getPreparedDownloadLink, prepareDownload } from '../../generated/operations';
import type { Transport } from '../options';
import { sleep } from '../sleep';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;

export interface ZipOptions {
  /** Stops the waiting. The server still finishes the ZIP. */
  signal?: AbortSignal;
  onProgress?: (download: PreparedDownload) => void;
}

export async function zip(
  transport: Transport,
  request: DownloadRequest,
  options: ZipOptions = {},
): Promise<SignedLink> {
  const { signal, onProgress } = options;
  let download = await prepareDownload(request, { signal, transport });
  for (let pause = FIRST_PAUSE_MS; download.status === 'Pending'; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    await sleep(pause, signal);
    download = await getPreparedDownload(download.id, { signal, transport });
    onProgress?.(download);
  }
  // For a Failed download, this is refused with the cause.
  return getPreparedDownloadLink(download.id, { signal, transport });
}
