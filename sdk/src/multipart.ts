import type { UploadProgress } from './options';

/**
 * Builds the form of an upload. Multipart headers cannot carry every name (FormData turns a quote into `%22`, which
 * nobody can tell from a real `%22`), so the true name travels in a text field.
 */
export function toUploadForm({ file, filename }: { file: Blob; filename?: string }): FormData {
  const name = filename ?? ('name' in file && typeof file.name === 'string' ? file.name : '');
  if (!name) throw new TypeError('This Blob has no name. Pass a File, or set the "filename" option.');
  const form = new FormData();
  form.append('filename', name);
  form.append('file', file, name.replace(/["\\\r\n]/g, '_'));
  return form;
}

export type FormSender = (
  url: string,
  request: { headers: Headers; form: FormData; signal: AbortSignal },
  onProgress: (progress: UploadProgress) => void,
) => Promise<Response>;

function fileBytes(form: FormData): number {
  const file = form.get('file');
  return file instanceof Blob ? file.size : 0;
}

/** For browsers, where only XMLHttpRequest reports the progress of an upload. */
export const sendWithXhr: FormSender = (url, { headers, form, signal }, onProgress) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const totalBytes = fileBytes(form);
    const xhr = new XMLHttpRequest();
    xhr.open('POST', url);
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
    xhr.send(form);
  });

/** For servers and tools: the file streams from its source, and its bytes are counted on the way. */
export function sendAsStream(fetchImplementation: typeof fetch): FormSender {
  return (url, { headers, form, signal }, onProgress) => {
    const totalBytes = fileBytes(form);
    const encoded = new Response(form);
    encoded.headers.forEach((value, name) => headers.set(name, value));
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
    return fetchImplementation(url, { method: 'POST', headers, body, signal, ...unbuffered });
  };
}
