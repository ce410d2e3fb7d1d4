import { DAY, HOUR } from '../clock';
import type { Job } from './job';

/** Failed jobs stay until someone has dealt with them, and notifications until they have been read. */
export const pruneOldRows: Job<'platform.prune'> = {
  everyMs: HOUR,
  async run({ db, clock }) {
    const now = clock.now();
    await db('jobs')
      .where({ status: 'done' })
      .where('run_at', '<', now - 7 * DAY)
      .delete();
    await db('idempotency_keys')
      .where('claimed_at', '<', now - DAY)
      .delete();
    await db('notifications')
      .where('read_at', '<', now - 90 * DAY)
      .delete();
    for (const table of ['sessions', 'mail_tokens', 'invites']) await db(table).where('expires_at', '<', now).delete();
  },
};
