import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { toJson } from '../../platform/database/json';
import type { WebhookDeliveryRow, WebhookRow } from '../../platform/database/tables/webhooks';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { readPage } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { type Change, transact } from '../../platform/transaction';
import { type Attempt, attempt } from './attempt';
import { restartDeliveries } from './deliver';
import { findDelivery, findWebhook, lockWebhook } from './load';
import { loadBody, presentDelivery, presentDeliveryDetail, presentWebhook } from './present';
import { storeDeliveries } from './queue-deliveries';
import { recordAttempts } from './record-attempts';

export const listWebhookDeliveries: Handler<'listWebhookDeliveries'> = async (request) => {
  const { db, path, query } = request;
  const webhook = await findWebhook(request, path.id);
  const { status } = query;
  const deliveries = db('webhook_deliveries').where({ webhook_id: webhook.id, ...(status && { status }) });
  const order = { table: 'webhook_deliveries', column: 'created_at', direction: 'desc' } as const;
  const page = await readPage<WebhookDeliveryRow>(db, deliveries, order, query);
  return { ...page, results: page.results.map((delivery) => presentDelivery(webhook, delivery)) };
};

export const getWebhookDelivery: Handler<'getWebhookDelivery'> = async (request) => {
  const { db, path } = request;
  const webhook = await findWebhook(request, path.id);
  return presentDeliveryDetail(db, webhook, await findDelivery(db, webhook, path.deliveryId));
};

export const testWebhook: Handler<'testWebhook'> = async (request) => {
  const webhook = await findWebhook(request, request.path.id);
  await assertMaySend(request, webhook);
  const event: Schema<'WebhookTestEvent'> = {
    id: `evt_${newId()}`,
    timestamp: iso(request.clock.now()),
    position: 0,
    accountId: webhook.account_id,
    subjectId: webhook.id,
    type: 'webhook.test',
    data: { name: webhook.name },
  };
  const made = await attempt(request, webhook, { id: event.id, body: toJson(event) });

  return transact(request, async (change) => {
    const locked = await lockWebhook(change, webhook.id);
    const [id] = await storeDeliveries(change, locked, [event], { status: 'Failed', next_attempt_at: null });
    return record(change, locked, present(id, 'delivery'), made);
  });
};

export const replayWebhookDelivery: Handler<'replayWebhookDelivery'> = async (request) => {
  const { db, path } = request;
  const webhook = await findWebhook(request, path.id);
  const { id, event_id } = await findDelivery(db, webhook, path.deliveryId);
  await assertMaySend(request, webhook);
  const made = await attempt(request, webhook, { id: event_id, body: await loadBody(db, id) });
  return transact(request, async (change) => record(change, await lockWebhook(change, webhook.id), id, made));
};

export const retryWebhookDeliveries: Handler<'retryWebhookDeliveries'> = (request) =>
  transact(request, async (change) => {
    const webhook = await lockWebhook(change, change.path.id);
    assertNotPaused(webhook);
    await restartDeliveries(change, webhook.id, 'Failed');
    return presentWebhook(change, webhook);
  });

function assertNotPaused({ paused_at }: WebhookRow): void {
  if (paused_at !== null) throw new Problem('wrong-state', 'This webhook is paused. Resume it first.');
}

async function assertMaySend(context: Context, webhook: WebhookRow): Promise<void> {
  assertNotPaused(webhook);
  await limitRate(context, [['webhookByHand', webhook.account_id]]);
}

async function record(
  change: Change,
  webhook: WebhookRow,
  deliveryId: string,
  made: Attempt,
): Promise<Schema<'WebhookDeliveryDetail'>> {
  await recordAttempts(change, webhook, [{ ...made, delivery_id: deliveryId }], 'hand');
  return presentDeliveryDetail(change.db, webhook, await findDelivery(change.db, webhook, deliveryId));
}
