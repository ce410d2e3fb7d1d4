import { DAY } from '../../platform/clock';
import { byId } from '../../platform/collections';
import { insertMany } from '../../platform/database/dialect';
import type { WebhookAttemptRow, WebhookDeliveryRow, WebhookRow } from '../../platform/database/tables/webhooks';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';
import { nextAttemptAt } from './backoff';

type Progress = Partial<Pick<WebhookDeliveryRow, 'status' | 'next_attempt_at' | 'retrying_since'>>;

/** Logs the attempts and moves their deliveries on. The webhook must be locked. */
export async function recordAttempts(
  { db, now }: Change<unknown>,
  webhook: WebhookRow,
  attempts: Omit<WebhookAttemptRow, 'number'>[],
  madeBy: 'schedule' | 'hand',
): Promise<void> {
  const ids = attempts.map(({ delivery_id }) => delivery_id);
  const deliveries = byId(await db('webhook_deliveries').whereIn('id', ids));
  let { failing_since, last_delivered_at, warned_at } = webhook;
  const rows: WebhookAttemptRow[] = [];
  const delivered: string[] = [];

  for (const attempt of attempts) {
    const delivery = deliveries.get(attempt.delivery_id);
    if (!delivery) continue;
    const number = delivery.attempts + 1;
    rows.push({ ...attempt, number });
    if (attempt.failure === null) {
      [failing_since, last_delivered_at] = [null, now];
      delivered.push(delivery.id);
      continue;
    }
    failing_since ??= now;
    const progress = madeBy === 'schedule' ? afterFailure(delivery, now) : {};
    await db('webhook_deliveries')
      .where({ id: delivery.id })
      .update({ ...progress, attempts: number, updated_at: now });
    // A dead endpoint loses event after event, so the account hears of it once a day.
    if (progress.status === 'Failed' && (warned_at ?? 0) <= now - DAY) {
      warned_at = now;
      const data = { name: webhook.name };
      await recordEvent(
        { db, now },
        { type: 'webhook.failed', subjectId: webhook.id, audience: [webhook.account_id], data },
      );
    }
  }

  await db('webhook_deliveries')
    .whereIn('id', delivered)
    .update({ status: 'Delivered', next_attempt_at: null, attempts: db.raw('attempts + 1'), updated_at: now });
  await insertMany(db, 'webhook_attempts', rows);
  await db('webhooks').where({ id: webhook.id }).update({ failing_since, last_delivered_at, warned_at });
}

function afterFailure({ status, retrying_since }: WebhookDeliveryRow, now: number): Progress {
  // A replay may have delivered it meanwhile.
  if (status !== 'Pending') return {};
  const since = retrying_since ?? now;
  const next_attempt_at = nextAttemptAt(since, now);
  return { status: next_attempt_at === null ? 'Failed' : 'Pending', next_attempt_at, retrying_since: since };
}
