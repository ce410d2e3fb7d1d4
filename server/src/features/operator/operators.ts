import type { Queryable } from '../../platform/database/connection';
import type { Change } from '../../platform/transaction';

/** Those who can sign in. */
export function activeOperators(db: Queryable): Promise<string[]> {
  return db('users')
    .join('accounts', 'accounts.id', 'users.id')
    .where('role', 'operator')
    .whereNull('disabled_at')
    .pluck('users.id');
}

/** Taken before an account's own lock, so that two operators cannot remove each other, or both leave, at once. */
export async function lockOperators({ db }: Change): Promise<void> {
  await db('users').where({ role: 'operator' }).orderBy('id').forUpdate().select('id');
}

export async function hasAnotherOperator({ db }: Change, leavingId: string): Promise<boolean> {
  return (await activeOperators(db)).some((id) => id !== leavingId);
}
