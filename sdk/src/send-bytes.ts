import type { UploadProgress } from './options';

export type BytesSender = (
  url: string,
  request: { method: string; headers: Headers; content: FormData | Blob; signal: AbortSignal },
  onProgress: (progress: UploadProgress) => void,
) => Promise<Response>;

function fileBytes(content: FormData | Blob): number {
  const file = content instanceof FormData ? content.get('file') : content;
  return file instanceof Blob ? file.size : 0;
}

/** For browsers, where only XMLHttpRequest reports the progress of an upload. */
export const sendWithXhr: BytesSender = (url, { method, headers, content, signal }, onProgress) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const totalBytes = fileBytes(content);
    const xhr = new XMLHttpRequest();
    xhr.open(method, url);
    headers.forEach((value, name) => xhr.setRequestHeader(name, value));
    xhr.upload.onprogress = ({ loaded }) => onProgress({ sentBytes: Math.min(loaded, totalBytes), totalBytes });
    xhr.onload = () => {
      const answered = new Headers();
      for (const name of ['retry-after', 'x-request-id']) {
        const value = xhr.getResponseHeader(name);
        if (value) answered.set(name, value);
      }
      resolve(new Response(xhr.responseText || null, { status: xhr.status, headers: answered }));
    };
    xhr.onerror = () => reject(new TypeError('The upload was interrupted'));
    xhr.onabort = () => reject(new DOMException('The upload was aborted', 'AbortError'));
    signal.addEventListener('abort', () => xhr.abort(), { once: true });
    xhr.send(content);
  });

/** For servers and tools: the file streams from its source, and its bytes are counted on the way. */
export function sendAsStream(fetchImplementation: typeof fetch): BytesSender {
  return (url, { method, headers, content, signal }, onProgress) => {
    const totalBytes = fileBytes(content);
    const encoded = new Response(content);
    if (content instanceof FormData) encoded.headers.forEach((value, name) => headers.set(name, value));
    let sent = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller): void {
        sent += chunk.byteLength;
        onProgress({ sentBytes: Math.min(sent, totalBytes), totalBytes });
        controller.enqueue(chunk);
      },
    });
    // Unless redirects and prompts are ruled out, Node keeps a copy of the whole body in memory to send it again.
    const unbuffered = { duplex: 'half', redirect: 'error', window: null, credentials: 'omit' } as const;
    const body = encoded.body?.pipeThrough(counter);
    return fetchImplementation(url, { method, headers, body, signal, ...unbuffered });
  };
}
