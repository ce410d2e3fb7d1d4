import type { Operation } from '../../src/http/operations';
import type { Call } from './expectations';

export const isForm = (body: unknown) =>
  body instanceof FormData || body instanceof URLSearchParams || body instanceof Blob;

/** Without the SDK, which would refuse some calls and repeat others. A `body` that is a string goes as JSON text. */
export async function send(origin: string, { method, path }: Operation, call: Call, token: string | undefined) {
  const { body } = call;
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => call.path?.[name] ?? '');
  const response = await fetch(`${origin}/api${filled}?${new URLSearchParams(call.query)}`, {
    method: method.toUpperCase(),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body && !isForm(body) && { 'content-type': 'application/json' }),
      ...call.headers,
    },
    body: isForm(body) || typeof body === 'string' ? body : JSON.stringify(body),
    redirect: 'manual',
  });
  const type = response.headers.get('content-type')?.replace(/;.*/, '');
  const text = type === 'text/event-stream' ? await response.body?.cancel() : await response.text();
  return { status: response.status, type, text: text ?? '' };
}
