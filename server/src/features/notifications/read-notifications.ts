import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { NotificationRow } from '../../platform/database/tables/notifications';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { found } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { type AccountLookup, loadAccounts } from '../accounts/present';
import { announceChange, inboxOf } from './inbox';

export const listNotifications: Handler<'listNotifications'> = async ({ db, actor, query }) => {
  const matching = db('notifications').where(await inboxOf(db, actor.userId));
  if (query.unread) matching.whereNull('read_at');
  const order = { table: 'notifications', column: 'position', direction: 'desc' } as const;
  const page = await readPage<NotificationRow>(db, matching, order, query);
  const account = await loadAccounts(
    db,
    page.results.map((row) => row.account_id),
  );
  return { ...page, results: page.results.map((row) => presentNotification(row, account)) };
};

export const getUnreadCount: Handler<'getUnreadCount'> = async ({ db, actor }) => {
  const inbox = await inboxOf(db, actor.userId);
  return db('notifications').where(inbox).whereNull('read_at').first<{ unread: number }>(db.raw('count(*) as unread'));
};

export const markNotificationRead: Handler<'markNotificationRead'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, now } = change;
    const inbox = await inboxOf(db, actor.userId);
    const row = found(
      await db('notifications').where(inbox).where({ id: path.id }).forUpdate().first(),
      'notification',
    );
    if (row.read_at === null) {
      await db('notifications').where({ id: row.id }).update({ read_at: now });
      await announceChange(change, actor.userId);
    }
    return presentNotification({ ...row, read_at: now }, await loadAccounts(db, [row.account_id]));
  });

export const markAllNotificationsRead: Handler<'markAllNotificationsRead'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, now } = change;
    const marked = await db('notifications').where({ user_id: actor.userId, read_at: null }).update({ read_at: now });
    if (marked > 0) await announceChange(change, actor.userId);
  });

function presentNotification(row: NotificationRow, account: AccountLookup): Schema<'UserNotification'> {
  return {
    id: row.id,
    kind: row.kind,
    account: account(row.account_id),
    subjectId: row.subject_id,
    ...fromJson(row.wording),
    count: row.count,
    createdAt: iso(row.created_at),
    read: row.read_at !== null,
  };
}
