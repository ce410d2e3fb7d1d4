import type { AccountEvent } from '../generated/models';
import { LicetError } from './errors';

/** A delivery as your server received it, and what to check it against. */
export interface VerifyWebhookOptions {
  /** The body exactly as it arrived. JSON that was parsed and written again has other bytes. */
  body: string | Uint8Array | ArrayBuffer;
  /** A fetch `Headers`, or Node's `request.headers`. */
  headers: { get(name: string): string | null } | Record<string, string | string[] | undefined>;
  /** The webhook's `whsec_…`. It may come straight from `process.env`: a missing one throws a TypeError. */
  secret: string | undefined;
  /** How far the delivery's time may be from your clock, which limits replays by others. 300 by default. */
  toleranceSeconds?: number;
}

/** The request did not come from Licet, or not just now. Answer it with 400. */
export class WebhookVerificationError extends LicetError {
  override name = 'WebhookVerificationError';

  constructor(message: string) {
    super(message, { code: 'webhook-unverified' });
  }
}

/** Checks a delivery's Standard Webhooks signature and time, and resolves to its event. */
export async function verifyWebhook(request: VerifyWebhookOptions): Promise<AccountEvent> {
  const { headers, toleranceSeconds = 300 } = request;
  const key = await importSecret(request.secret);
  const body = bytesOf(request.body);
  const id = header(headers, 'webhook-id');
  const timestamp = header(headers, 'webhook-timestamp');
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= toleranceSeconds)) {
    throw new WebhookVerificationError(`The delivery's time is not within ${toleranceSeconds} seconds of this clock.`);
  }

  const signed = await new Blob([`${id}.${timestamp}.`, body]).arrayBuffer();
  for (const entry of header(headers, 'webhook-signature').split(' ')) {
    const signature = entry.startsWith('v1,') && fromBase64(entry.slice(3));
    if (signature && (await crypto.subtle.verify('HMAC', key, signature, signed))) {
      // The signature shows that the server wrote it, and the server keeps to the contract.
      return JSON.parse(new TextDecoder().decode(body)) as AccountEvent;
    }
  }
  throw new WebhookVerificationError('No signature matches this body and secret.');
}

/** A missing secret is the receiver's own mistake, so it is not reported as a bad request. */
function importSecret(secret: unknown): ReturnType<typeof crypto.subtle.importKey> {
  const bytes = typeof secret === 'string' ? fromBase64(secret.replace(/^whsec_/, '')) : undefined;
  if (!bytes?.length) throw new TypeError("secret must be the webhook's secret, which starts with whsec_.");
  return crypto.subtle.importKey('raw', bytes, { name: 'HMAC', hash: 'SHA-256' }, false, ['verify']);
}

function bytesOf(body: VerifyWebhookOptions['body']): Uint8Array<ArrayBuffer> {
  if (typeof body === 'string') return new TextEncoder().encode(body);
  if (ArrayBuffer.isView(body)) return Uint8Array.from(body);
  if (body instanceof ArrayBuffer) return new Uint8Array(body);
  throw new TypeError('body must be the raw text or bytes of the request, not parsed JSON.');
}

function header(headers: VerifyWebhookOptions['headers'], name: string): string {
  const value: unknown =
    typeof headers.get === 'function'
      ? headers.get(name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  const text = Array.isArray(value) ? value.join(' ') : value;
  if (typeof text !== 'string' || !text) throw new WebhookVerificationError(`The ${name} header is missing.`);
  return text;
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}
