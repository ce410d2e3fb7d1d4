import type { Actor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import type { AccountRow, UserRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import { newId } from '../../platform/ids';
import { sortKey } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import { lockUser } from './users';

export async function createAccount(
  change: Change<{ actor?: Actor }>,
  type: Schema<'AccountType'>,
  displayName: string,
): Promise<AccountRow> {
  const account: AccountRow = {
    id: newId(),
    type,
    username: null,
    username_key: null,
    display_name: displayName,
    name_key: sortKey(displayName),
    logo_id: null,
    created_at: change.now,
    disabled_reason: null,
    disabled_at: null,
    closed_at: null,
  };
  await change.db('accounts').insert(account);
  await recordEvent(change, { type: 'account.created', subjectId: account.id, audience: [account.id], data: { type } });
  return account;
}

/** Others see the display name, so it never defaults to a part of the address. The first username replaces this. */
export const UNNAMED = 'New member';

/** An unverified user who is not admitted yet. A taken address throws the database's duplicate-key error. */
export async function createUser(
  change: Change<{ actor?: Actor }>,
  { displayName = UNNAMED, ...credentials }: Pick<UserRow, 'email' | 'password_hash'> & { displayName?: string },
): Promise<UserRow> {
  const { id } = await createAccount(change, 'User', displayName);
  await change.db('users').insert({ id, ...credentials });
  return lockUser(change, id);
}
