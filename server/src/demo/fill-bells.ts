import { writeNotifications } from '../features/notifications/write-notifications';
import { DAY } from '../platform/clock';
import { ACCOUNTS } from './catalog/accounts';
import { catchUp } from './catch-up';
import type { Stage } from './requests';

const UNREAD_DAYS = 10;

/** Turns the history into notifications before a worker can, so that none is mailed and only the recent are unread. */
export async function fillBells(stage: Stage): Promise<void> {
  const { db, clock } = stage;
  await catchUp(stage, writeNotifications);

  const addresses = Object.values(ACCOUNTS).map(({ email }) => email);
  const theirs = db('notifications').whereIn('user_id', db('users').whereIn('email', addresses).select('id'));
  await theirs.clone().update({ mail_asked_at: null });
  await theirs.where('created_at', '<', clock.now() - UNREAD_DAYS * DAY).update({ read_at: clock.now() });
}
