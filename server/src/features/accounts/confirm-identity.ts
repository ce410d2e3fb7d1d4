import { MINUTE } from '../../platform/clock';
import { present } from '../../platform/collections';
import type { UserRow } from '../../platform/database/tables/accounts';
import type { Context } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import { limitFailures } from '../../platform/rate-limits';
import type { Change } from '../../platform/transaction';
import { verifyPassword } from './passwords';
import { lockUser } from './users';

const RECENT_MS = 10 * MINUTE;

/** Before a change that could lock the owner out, a token is not enough. Call it outside any transaction: it is slow. */
export async function confirmIdentity(context: Context, currentPassword: string | undefined): Promise<UserRow> {
  const { db, actor, clock } = context;
  const user = present(await db('users').where({ id: actor.userId }).first(), 'user');
  if (user.password_hash === null) {
    const recent = db('sessions')
      .where({ id: actor.sessionId ?? '' })
      .where('created_at', '>', clock.now() - RECENT_MS);
    if (await recent.first('id')) return user;
    throw new Problem(
      'forbidden',
      'Log out and in again to confirm that it is you, then repeat this within 10 minutes.',
    );
  }
  return limitFailures(context, [['wrongPassword', user.id]], async () => {
    if (await verifyPassword(user.password_hash, currentPassword ?? '')) return user;
    throw invalidField('/currentPassword', 'That is not your current password.');
  });
}

/** For the change that follows `confirmIdentity`. A reset in between has ended this login, and must not be undone by it. */
export async function lockConfirmedUser(change: Change<Context>): Promise<UserRow> {
  const { userId, sessionId = '' } = change.actor;
  const user = await lockUser(change, userId);
  if (await change.db('sessions').where({ id: sessionId }).first('id')) return user;
  throw new Problem('unauthenticated', 'You are signed out. Sign in again.');
}
