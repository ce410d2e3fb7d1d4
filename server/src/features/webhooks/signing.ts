// Standard Webhooks, with symmetric keys.
import { createHmac, randomBytes } from 'node:crypto';
import { SECOND } from '../../platform/clock';
import type { WebhookRow } from '../../platform/database/tables/webhooks';
import type { Keyring } from '../../platform/keyring';

const PREFIX = 'whsec_';

export function newWebhookSecret(): string {
  return PREFIX + randomBytes(32).toString('base64');
}

/** When the secret before the present one stops signing. Null once it has. */
export function overlapEnd({ previous_secret_expires_at: end }: WebhookRow, now: number): number | null {
  return end !== null && end > now ? end : null;
}

export function signedHeaders(
  keyring: Keyring,
  webhook: WebhookRow,
  { id, body }: { id: string; body: string },
  now: number,
): Record<string, string> {
  const timestamp = String(Math.floor(now / SECOND));
  const previous = overlapEnd(webhook, now) ? webhook.previous_sealed_secret : null;
  const signatures = [webhook.sealed_secret, ...(previous ? [previous] : [])].map((sealed) => {
    const key = Buffer.from(keyring.unseal(sealed).slice(PREFIX.length), 'base64');
    return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`;
  });
  return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
}
