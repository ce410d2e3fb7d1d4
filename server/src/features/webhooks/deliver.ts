import pMap, { pMapSkip } from 'p-map';
import { SECOND } from '../../platform/clock';
import type { WebhookRow } from '../../platform/database/tables/webhooks';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import { type Change, transact } from '../../platform/transaction';
import { isDisabled } from '../accounts/is-disabled';
import { ANSWER_WITHIN_MS, attempt, type Message } from './attempt';
import { recordAttempts } from './record-attempts';

const TURN_SIZE = 50;
/** No attempt starts later in a turn than this, so a pause, a new address or a shutdown is soon noticed. */
const TURN_MS = 2 * SECOND;
const CLAIM_MS = TURN_MS + ANSWER_WITHIN_MS + 18 * SECOND;
const BACKLOG_AT_ONCE = 5;

interface Turn {
  webhook: WebhookRow;
  messages: (Message & { delivery_id: string })[];
}

/** Has a worker look at the webhook's deliveries, now or at a time. A look that finds nothing to do is harmless. */
export function wakeWebhook(change: Change<unknown>, webhookId: string, at = change.now): Promise<void> {
  const options = at > change.now ? { runAt: at, mergeKey: `${webhookId}:${at}` } : { mergeKey: webhookId };
  return enqueueJob(change, 'webhooks.deliver', { webhookId }, options);
}

/** Makes these deliveries due now, each with its three days afresh. */
export async function restartDeliveries(
  change: Change<unknown>,
  webhookId: string,
  status: 'Pending' | 'Failed',
): Promise<void> {
  const { db, now } = change;
  await db('webhook_deliveries')
    .where({ webhook_id: webhookId, status })
    .whereNot({ event_type: 'webhook.test' })
    .update({ status: 'Pending', next_attempt_at: now, retrying_since: null, updated_at: now });
  await wakeWebhook(change, webhookId);
}

/** One turn at one webhook. An endpoint's failures go into its own log, and never fail the job. */
export const deliverWebhooks: Job<'webhooks.deliver'> = {
  // A turn only waits on the network, and a webhook has one at a time. With any limit, slow endpoints could fill it.
  concurrency: Infinity,
  async run(services, { webhookId }, markDone) {
    const turn = await transact(services, (change) => beginTurn(change, webhookId));
    if (!turn) return;

    const { webhook, messages } = turn;
    const endsAt = performance.now() + TURN_MS;
    const attempts = await pMap(
      messages,
      async ({ delivery_id, ...message }) =>
        performance.now() < endsAt ? { delivery_id, ...(await attempt(services, webhook, message)) } : pMapSkip,
      // A few go one by one, and so usually arrive in order.
      { concurrency: messages.length === TURN_SIZE ? BACKLOG_AT_ONCE : 1 },
    );

    await transact(services, async (change) => {
      const current = await change.db('webhooks').where({ id: webhookId }).forUpdate().first();
      if (current) {
        await recordAttempts(change, current, attempts, 'schedule');
        const ours = { id: webhookId, sending_until: webhook.sending_until };
        await change.db('webhooks').where(ours).update({ sending_until: null });
        await wakeWhenDue(change, webhookId);
      }
      await markDone?.(change);
    });
  },
};

async function beginTurn(change: Change, id: string): Promise<Turn | undefined> {
  const { db, now } = change;
  const webhook = await db('webhooks').where({ id, paused_at: null }).forUpdate().first();
  if (!webhook || (await isDisabled(db, webhook.account_id))) return;
  if (webhook.sending_until !== null && webhook.sending_until > now) {
    // The turn that is under way looks again when it ends. This is in case its process has died.
    await wakeWebhook(change, id, webhook.sending_until);
    return;
  }

  const messages = await db('webhook_deliveries')
    .join('webhook_bodies', 'webhook_bodies.delivery_id', 'webhook_deliveries.id')
    .where({ webhook_id: id, status: 'Pending' })
    .where('next_attempt_at', '<=', now)
    .orderBy(['next_attempt_at', 'position'])
    .limit(TURN_SIZE)
    .select<Turn['messages']>('delivery_id', 'event_id as id', 'body');
  if (messages.length === 0) {
    await wakeWhenDue(change, id);
    return;
  }
  const claim = { sending_until: now + CLAIM_MS };
  await db('webhooks').where({ id }).update(claim);
  return { webhook: { ...webhook, ...claim }, messages };
}

async function wakeWhenDue(change: Change, webhook_id: string): Promise<void> {
  const pending = change.db('webhook_deliveries').where({ webhook_id, status: 'Pending' });
  const due = (await pending.orderBy('next_attempt_at').first('next_attempt_at'))?.next_attempt_at;
  if (due) await wakeWebhook(change, webhook_id, due);
}
