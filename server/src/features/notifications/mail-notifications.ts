import { MINUTE } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { NotificationRow } from '../../platform/database/tables/notifications';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import type { Letter } from '../../platform/letters';
import { type Change, transact } from '../../platform/transaction';
import { isDisabled } from '../accounts/is-disabled';
import { queueLetter } from '../mail/send-letter';
import { inboxOf } from './inbox';
import { mailedKinds } from './preferences';

/** What happens within this time shares one mail, and what is read within it needs none. */
const GATHERING_MS = MINUTE;
const MAX_LISTED = 20;
const FOOTER = 'You can choose which of these come by mail under Settings, Notifications.';

export function scheduleMail(change: Change, userId: string): Promise<void> {
  return enqueueJob(change, 'notifications.mail', { userId }, { runAt: change.now + GATHERING_MS, mergeKey: userId });
}

export const mailNotifications: Job<'notifications.mail'> = {
  run: (services, { userId }) =>
    transact(services, async (change) => {
      const { db } = change;
      const waiting = await db('notifications')
        .where({ user_id: userId, read_at: null })
        .whereNotNull('mail_asked_at')
        .forUpdate()
        .pluck('id');
      await db('notifications').whereIn('id', waiting).update({ mail_asked_at: null });

      const user = await db('users').where({ id: userId }).whereNotNull('email_verified_at').first();
      if (!user || (await isDisabled(db, userId))) return;
      const [inbox, mailed] = [await inboxOf(db, userId), await mailedKinds(db, userId)];
      const [first, ...others] = await db('notifications')
        .where(inbox)
        .whereIn('id', waiting)
        .whereIn('kind', mailed)
        .orderBy('position');
      if (first) await queueLetter(change, user.email, letterOf(first, others));
    }),
};

function letterOf(first: NotificationRow, others: NotificationRow[]): Letter {
  const { title, message } = fromJson(first.wording);
  if (others.length === 0) {
    // Not the subject's own page: the reader may first have to switch accounts, which the list does for them.
    const action = { label: 'Open in Licet', path: `/notifications?open=${first.id}` };
    return { subject: title, paragraphs: [message, FOOTER], action };
  }
  const listed = [first, ...others].slice(0, MAX_LISTED).map((row) => fromJson(row.wording));
  return {
    subject: `${title}, and ${others.length} more`,
    paragraphs: [...listed.map((wording) => `${wording.title}\n${wording.message}`), FOOTER],
    action: { label: 'See all in Licet', path: '/notifications' },
  };
}
