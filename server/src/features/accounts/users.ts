import type { Actor } from '../../access/actor';
import { present } from '../../platform/collections';
import type { UserRow } from '../../platform/database/tables/accounts';
import type { EventData } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';
import { admitIfWelcome } from '../admission/admit';

export async function lockUser({ db }: Change<unknown>, id: string): Promise<UserRow> {
  return present(await db('users').where({ id }).forUpdate().first(), 'user');
}

/** For a user who has just proved that the address is theirs. */
export async function markVerified(change: Change<{ actor?: Actor }>, user: UserRow): Promise<void> {
  await change.db('users').where({ id: user.id, email_verified_at: null }).update({ email_verified_at: change.now });
  if (!user.role) await admitIfWelcome(change, user);
}

/** After a credential has changed: whoever held the old one keeps no login, and no link that was on its way. */
export async function endLogins({ db }: Change<unknown>, userId: string, exceptSessionId = ''): Promise<void> {
  await db('sessions').where({ user_id: userId }).whereNot({ id: exceptSessionId }).delete();
  await db('mail_tokens').where({ subject_id: userId }).whereNot({ purpose: 'verify' }).delete();
}

export function recordAccountUpdate(
  change: Change<{ actor?: Actor }>,
  accountId: string,
  changed: EventData['account.updated']['changed'],
): Promise<void> {
  return recordEvent(change, {
    type: 'account.updated',
    subjectId: accountId,
    audience: [accountId],
    data: { changed },
  });
}
