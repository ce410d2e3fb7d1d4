import { OutboundError } from '../../adapters/outbound/errors';
import type { OutboundAnswer } from '../../adapters/outbound/outbound';
import type { Schema } from '../../platform/api';
import { SECOND } from '../../platform/clock';
import { toJson } from '../../platform/database/json';
import type { WebhookAttemptRow, WebhookRow } from '../../platform/database/tables/webhooks';
import type { Services } from '../../platform/services';
import { truncate } from '../../platform/text';
import { signedHeaders } from './signing';

export const ANSWER_WITHIN_MS = 10 * SECOND;
const ANSWER_BYTES = 4096;

export interface Message {
  /** The event's. */
  id: string;
  body: string;
}

export type Attempt = Omit<WebhookAttemptRow, 'delivery_id' | 'number'>;

/** Sends the message once. Whatever the endpoint does, it resolves to what happened. */
export async function attempt(services: Services, webhook: WebhookRow, message: Message): Promise<Attempt> {
  const { outbound, keyring, clock } = services;
  const { url } = webhook;
  const created_at = clock.now();
  const started = performance.now();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Licet-Webhooks',
    ...signedHeaders(keyring, webhook, message, created_at),
  };

  let outcome: Pick<Attempt, 'answer' | 'failure'>;
  try {
    const request = { url, headers, body: message.body, timeoutMs: ANSWER_WITHIN_MS, maxBytes: ANSWER_BYTES };
    const answer = await readAnswer(await outbound.fetch(request));
    outcome = { answer: toJson(answer), failure: failureOf(answer.status) };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    outcome = { answer: null, failure: truncate(error.message, 1000) };
  }
  const duration_ms = Math.round(performance.now() - started);
  return { url, request_headers: toJson(headers), ...outcome, duration_ms, created_at };
}

/** The status decides, so a body that is long, slow or cut off is only noted. */
async function readAnswer({ status, headers, body }: OutboundAnswer): Promise<Schema<'WebhookAnswer'>> {
  const chunks: Buffer[] = [];
  let truncated = false;
  try {
    for await (const chunk of body) chunks.push(chunk);
  } catch {
    truncated = true;
  }
  const { 'set-cookie': _cookies, ...kept } = headers;
  return { status, headers: kept, body: Buffer.concat(chunks).toString(), truncated };
}

function failureOf(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  const isRedirect = status >= 300 && status < 400;
  return `The server answered ${status}.${isRedirect ? ' Redirects are not followed.' : ''}`;
}
