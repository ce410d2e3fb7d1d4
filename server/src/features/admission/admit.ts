import type { Actor } from '../../access/actor';
import type { Queryable } from '../../platform/database/connection';
import { countRows } from '../../platform/database/count';
import type { UserRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import { readOption } from '../../platform/options';
import type { Change } from '../../platform/transaction';

type Newcomer = Pick<UserRow, 'id' | 'email'>;

/** Null when there is none. */
export async function readSeatLimit(db: Queryable): Promise<number | null> {
  return (await readOption(db, 'seatLimit')) ?? null;
}

/** A seat is an admitted user whose account is not disabled. */
export function countSeats(db: Queryable): Promise<number> {
  const seated = db('users').join('accounts', 'accounts.id', 'users.id').whereNotNull('role').whereNull('disabled_at');
  return countRows(seated);
}

/** Admits whatever the seat limit. It does nothing to a user who is admitted already. */
export async function admit(change: Change<{ actor?: Actor }>, user: Newcomer): Promise<void> {
  const { db } = change;
  await db('waitlist').where({ email: user.email }).delete();
  if (await db('users').where({ id: user.id, role: null }).update({ role: 'member' })) {
    await recordEvent(change, { type: 'account.admitted', subjectId: user.id, audience: [user.id], data: {} });
  }
}

/** For a user whose address is verified: admits them if it is invited, or while seats remain. */
export async function admitIfWelcome(change: Change<{ actor?: Actor }>, user: Newcomer): Promise<void> {
  const { db, now } = change;
  // Two people can race for the last seat, so admissions take turns.
  await db('options').where({ name: 'seatLimit' }).forUpdate().first();
  const limit = await readSeatLimit(db);
  const isInvited = await db('invites').where({ email: user.email }).where('expires_at', '>', now).first('id');
  if (isInvited || limit === null || (await countSeats(db)) < limit) await admit(change, user);
}
