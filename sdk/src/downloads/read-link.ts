import type { SignedLink } from '../../generated/models';
import { connectionError, errorFromAnswer, LicetError } from '../errors';
import type { ClientOptions, DownloadOptions, LinkSource } from '../options';
import { DEFAULT_TIMEOUT_MS, isWorthRetrying, pauseAfter, startWatchdog, TRANSFER_RETRIES } from '../transport';

export interface OpenLink {
  link: SignedLink;
  /** Each byte once and in order, however often the connection breaks. */
  chunks: AsyncGenerator<Uint8Array<ArrayBuffer>>;
}

const isWhole = (link?: Partial<SignedLink> | null): boolean => Boolean(link?.url && link.sha256);

export async function openLink(client: ClientOptions, source: LinkSource, options: DownloadOptions): Promise<OpenLink> {
  const first = await (typeof source === 'function' ? source() : source);
  if (!isWhole(first)) throw new TypeError('Pass a whole link, as files.getAssetMediaLink answers it.');
  const { signal, onProgress, maxRetries = client.maxRetries ?? TRANSFER_RETRIES } = options;

  async function* read(): OpenLink['chunks'] {
    let { url } = first;
    let receivedBytes = 0;
    let failures = 0;
    let mayRenew = true;
    for (;;) {
      try {
        for await (const chunk of readFrom(client, url, receivedBytes, options)) {
          receivedBytes += chunk.length;
          if (receivedBytes > first.byteSize) throw damaged(first);
          [failures, mayRenew] = [0, true];
          yield chunk;
          onProgress?.({ receivedBytes, totalBytes: first.byteSize });
        }
        if (receivedBytes === first.byteSize) return;
        throw connectionError(new URL(url).origin, new Error('The answer ended early.'));
      } catch (error) {
        if (!(error instanceof LicetError)) throw error;
        // Only the end of the answer was lost, and no range is left to ask for.
        if (receivedBytes > 0 && receivedBytes === first.byteSize && isWorthRetrying(error)) return;
        if (error.code === 'link-expired' && typeof source === 'function' && mayRenew) {
          const renewed = await source();
          // An export is made afresh for each link, and may differ.
          if (renewed.sha256 !== first.sha256) throw error;
          [url, mayRenew] = [renewed.url, false];
          continue;
        }
        if (failures >= maxRetries || !isWorthRetrying(error)) throw error;
        await pauseAfter(error, failures++, signal);
      }
    }
  }

  return { link: first, chunks: read() };
}

export function damaged({ filename }: SignedLink): LicetError {
  return new LicetError(`${filename} arrived damaged: it does not match its SHA-256.`, { code: 'hash-mismatch' });
}

/** The bytes of one connection. A link carries its own permission, so no token is sent. */
async function* readFrom(
  client: ClientOptions,
  url: string,
  offset: number,
  options: DownloadOptions,
): OpenLink['chunks'] {
  options.signal?.throwIfAborted();
  const { origin } = new URL(url);
  const timeoutMs = options.timeoutMs ?? client.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const { signal, restart, stop } = startWatchdog(timeoutMs, options.signal);
  const headers = new Headers(options.headers);
  if (offset > 0) headers.set('range', `bytes=${offset}-`);
  let reader: ReadableStreamDefaultReader<Uint8Array<ArrayBuffer>> | undefined;

  try {
    const response = await (client.fetch ?? fetch)(url, { headers, signal });
    if (!response.ok) throw errorFromAnswer(origin, response, await response.text());
    // A proxy may ignore the range and send everything.
    let toSkip = response.status === 206 ? 0 : offset;
    reader = response.body?.getReader();
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
      signal.throwIfAborted();
      restart();
      if (next.value.length > toSkip) yield next.value.subarray(toSkip);
      toSkip = Math.max(0, toSkip - next.value.length);
    }
  } catch (cause) {
    options.signal?.throwIfAborted();
    throw cause instanceof LicetError ? cause : connectionError(origin, cause, signal.aborted ? timeoutMs : undefined);
  } finally {
    stop();
    // A connection that has already failed rejects this too.
    await reader?.cancel().catch(() => undefined);
  }
}
