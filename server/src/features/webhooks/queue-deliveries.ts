import type { Schema } from '../../platform/api';
import { groupBy, inBatches, unique } from '../../platform/collections';
import { fromJson, toJson } from '../../platform/database/json';
import type { WebhookDeliveryRow, WebhookRow } from '../../platform/database/tables/webhooks';
import type { Subscriber } from '../../platform/events/relay';
import { newId } from '../../platform/ids';
import type { Change } from '../../platform/transaction';
import { isPublished, presentEvent, type PublishedEvent } from '../events/present-event';
import { restartDeliveries, wakeWebhook } from './deliver';

/** A license with hundreds of assets is a large body, and a statement has a size limit. */
const ROWS_AT_ONCE = 25;

/** Files each event under the webhooks that want it. For accounts without any, a whole batch costs one query. */
export const queueDeliveries: Subscriber = {
  name: 'webhooks',
  async handle(change, events) {
    const published = events.filter(isPublished);
    const enabled = events.filter(({ type }) => type === 'account.enabled').map(({ subjectId }) => subjectId);
    const accountIds = unique([...published.flatMap(({ audience }) => audience), ...enabled]);
    if (accountIds.length === 0) return;
    // Held, so that none is deleted under its new deliveries.
    const webhooks = await change.db('webhooks').whereIn('account_id', accountIds).orderBy('id').forShare();

    for (const [accountId, own] of groupBy(webhooks, ({ account_id }) => account_id)) {
      const heard = published.filter(({ audience }) => audience.includes(accountId));
      for (const webhook of own) {
        const wanted = heard.filter(wantedBy(webhook)).map((event) => presentEvent(event, accountId));
        await storeDeliveries(change, webhook, wanted, { status: 'Pending', next_attempt_at: change.now });
        if (webhook.paused_at !== null) continue;
        if (enabled.includes(accountId)) await restartDeliveries(change, webhook.id, 'Pending');
        else if (wanted.length > 0) await wakeWebhook(change, webhook.id);
      }
    }
  },
};

function wantedBy(webhook: WebhookRow): (event: PublishedEvent) => boolean {
  const types = fromJson(webhook.event_types);
  return ({ type, createdAt }) => createdAt >= webhook.created_at && (types.length === 0 || types.includes(type));
}

/** Resolves to the ids of the new deliveries. */
export async function storeDeliveries(
  { db, now }: Change<unknown>,
  webhook: WebhookRow,
  events: Schema<'AccountEvent'>[],
  start: Pick<WebhookDeliveryRow, 'status' | 'next_attempt_at'>,
): Promise<string[]> {
  const deliveries = events.map((event) => ({ id: newId(), event }));
  for (const batch of inBatches(deliveries, ROWS_AT_ONCE)) {
    await db('webhook_deliveries').insert(
      batch.map(({ id, event }) => ({
        id,
        webhook_id: webhook.id,
        event_id: event.id,
        event_type: event.type,
        position: event.position,
        ...start,
        attempts: 0,
        created_at: Date.parse(event.timestamp),
        updated_at: now,
      })),
    );
    await db('webhook_bodies').insert(batch.map(({ id, event }) => ({ delivery_id: id, body: toJson(event) })));
  }
  return deliveries.map(({ id }) => id);
}
