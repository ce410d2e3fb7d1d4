import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import type { Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { transact } from '../../platform/transaction';
import { type KindName, kindNames, kinds } from './kinds';

export async function mailedKinds(db: Queryable, userId: string): Promise<KindName[]> {
  const chosen = await db('notification_preferences').where({ user_id: userId });
  return kindNames.filter((kind) => {
    const choice = chosen.find((row) => row.kind === kind);
    return choice ? choice.delivery === 'bell-and-mail' : kinds[kind].byMail;
  });
}

export const listNotificationPreferences: Handler<'listNotificationPreferences'> = async ({ db, actor }) => {
  const mailed = await mailedKinds(db, actor.userId);
  const offered = kindNames.filter((kind) => kinds[kind].topic !== 'Operator' || actor.role === 'operator');
  return wholeList(offered.map((kind) => presentPreference(kind, mailed.includes(kind))));
};

export const setNotificationPreference: Handler<'setNotificationPreference'> = (request) =>
  transact(request, async ({ db, actor, path: { kind }, body: { byMail } }) => {
    await db('notification_preferences')
      .insert({ user_id: actor.userId, kind, delivery: byMail ? 'bell-and-mail' : 'bell' })
      .onConflict(['user_id', 'kind'])
      .merge();
    return presentPreference(kind, byMail);
  });

function presentPreference(kind: KindName, byMail: boolean): Schema<'NotificationPreference'> {
  return { kind, topic: kinds[kind].topic, label: kinds[kind].label, byMail };
}
