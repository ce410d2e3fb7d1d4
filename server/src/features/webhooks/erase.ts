import type { Knex } from 'knex';
import { DAY, HOUR } from '../../platform/clock';
import type { Job } from '../../platform/jobs/job';
import { type Change, transact } from '../../platform/transaction';

const KEPT_MS = 30 * DAY;
const SWEPT_AT_ONCE = 500;

export async function eraseWebhooks(
  change: Change<unknown>,
  which: { id: string } | { account_id: string },
): Promise<void> {
  const { db } = change;
  const ids = await db('webhooks').where(which).orderBy('id').forUpdate().pluck('id');
  await eraseDeliveries(change, (deliveries) => void deliveries.whereIn('webhook_id', ids));
  await db('webhooks').whereIn('id', ids).delete();
}

async function eraseDeliveries({ db }: Change<unknown>, which: (deliveries: Knex.QueryBuilder) => void): Promise<void> {
  for (const table of ['webhook_attempts', 'webhook_bodies']) {
    await db(table).whereIn('delivery_id', db('webhook_deliveries').where(which).select('id')).delete();
  }
  await db('webhook_deliveries').where(which).delete();
}

/** Forgets old deliveries, and secrets whose overlap has ended. */
export const sweepWebhooks: Job<'webhooks.sweep'> = {
  everyMs: HOUR,
  async run(services) {
    await services
      .db('webhooks')
      .where('previous_secret_expires_at', '<=', services.clock.now())
      .update({ previous_sealed_secret: null, previous_secret_expires_at: null });

    for (let swept = SWEPT_AT_ONCE; swept === SWEPT_AT_ONCE;) {
      swept = await transact(services, async (change) => {
        const old = change.db('webhook_deliveries').where('updated_at', '<', change.now - KEPT_MS);
        const ids = await old.limit(SWEPT_AT_ONCE).forUpdate().pluck('id');
        if (ids.length > 0) await eraseDeliveries(change, (deliveries) => void deliveries.whereIn('id', ids));
        return ids.length;
      });
    }
  },
};
