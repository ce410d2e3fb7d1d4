import type { Actor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import type { AccountRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import { newId } from '../../platform/ids';
import { sortKey } from '../../platform/text';
import type { Change } from '../../platform/transaction';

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
    created_at: change.now,
    disabled_at: null,
  };
  await change.db('accounts').insert(account);
  await recordEvent(change, { type: 'account.created', subjectId: account.id, audience: [account.id], data: { type } });
  return account;
}
