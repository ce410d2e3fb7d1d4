import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { namesWhere, present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { WebhookDeliveryRow, WebhookRow } from '../../platform/database/tables/webhooks';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { overlapEnd } from './signing';

const SHOWN_ATTEMPTS = 50;

export async function presentWebhook({ db, clock }: Context, webhook: WebhookRow): Promise<Schema<'Webhook'>> {
  const { id, name, url, account_id, created_by } = webhook;
  const paused = webhook.paused_at !== null;
  // A failed test has lost nothing.
  const failed = await db('webhook_deliveries')
    .where({ webhook_id: id, status: 'Failed' })
    .whereNot({ event_type: 'webhook.test' })
    .first('id');
  const membership = await db('memberships').where({ user_id: created_by, organization_id: account_id }).first();
  const actions: [Schema<'WebhookAction'>, boolean][] = [
    ['edit', true],
    ['pause', !paused],
    ['resume', paused],
    ['rotateSecret', true],
    ['test', !paused],
    ['retryFailed', !paused && failed !== undefined],
    ['delete', true],
  ];
  return {
    id,
    name,
    url,
    eventTypes: fromJson(webhook.event_types),
    paused,
    failingSince: optionalIso(webhook.failing_since),
    lastDeliveredAt: optionalIso(webhook.last_delivered_at),
    hasFailedDeliveries: failed !== undefined,
    previousSecretExpiresAt: optionalIso(overlapEnd(webhook, clock.now())),
    createdBy: (await loadAccounts(db, [created_by]))(created_by),
    makerHasLeft: created_by !== account_id && !membership,
    createdAt: iso(webhook.created_at),
    updatedAt: iso(webhook.updated_at),
    allowedActions: namesWhere(actions),
  };
}

/** An account has only a few. */
export function presentWebhooks(context: Context, webhooks: WebhookRow[]): Promise<Schema<'Webhook'>[]> {
  return Promise.all(webhooks.map((webhook) => presentWebhook(context, webhook)));
}

export function presentDelivery({ paused_at }: WebhookRow, delivery: WebhookDeliveryRow): Schema<'WebhookDelivery'> {
  return {
    id: delivery.id,
    eventId: delivery.event_id,
    eventType: delivery.event_type,
    status: delivery.status,
    attemptCount: delivery.attempts,
    nextAttemptAt: paused_at === null ? optionalIso(delivery.next_attempt_at) : undefined,
    createdAt: iso(delivery.created_at),
    allowedActions: paused_at === null ? ['replay'] : [],
  };
}

export async function loadBody(db: Queryable, delivery_id: string): Promise<string> {
  return present(await db('webhook_bodies').where({ delivery_id }).first(), 'body').body;
}

export async function presentDeliveryDetail(
  db: Queryable,
  webhook: WebhookRow,
  delivery: WebhookDeliveryRow,
): Promise<Schema<'WebhookDeliveryDetail'>> {
  const attempts = db('webhook_attempts').where({ delivery_id: delivery.id }).orderBy('number', 'desc');
  return {
    ...presentDelivery(webhook, delivery),
    body: await loadBody(db, delivery.id),
    attempts: (await attempts.limit(SHOWN_ATTEMPTS)).map((attempt) => ({
      number: attempt.number,
      createdAt: iso(attempt.created_at),
      durationMs: attempt.duration_ms,
      url: attempt.url,
      requestHeaders: fromJson(attempt.request_headers),
      answer: attempt.answer ? fromJson(attempt.answer) : undefined,
      failure: attempt.failure ?? undefined,
    })),
  };
}
