import type { Actor } from '../../access/actor';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { isDuplicateKey } from '../../platform/database/dialect';
import type { AccountRow } from '../../platform/database/tables/accounts';
import { invalidField } from '../../platform/problems';
import { sortKey } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import { UNNAMED } from './create-account';
import { recordAccountUpdate } from './users';

export const TAKEN = 'That username is already taken.';

/** Names that could pass for the platform, or for one of its pages. */
const RESERVED = new Set(
  `about abuse account accounts admin administrator anonymous api assets billing deleted everyone help home legal licenses
   licet login logout marketplace moderator noreply null official operator operators postmaster projects register root
   security settings staff support system undefined webmaster www`.split(/\s+/),
);

/** The name, trimmed, if `account` may ask for it. ASCII only, so that no look-alike letter can pose as another account. */
export function readUsername(typed: string, account: Pick<AccountRow, 'username'>): string {
  const username = typed.trim();
  const fault = faultOf(username, account.username);
  if (fault) throw invalidField('/username', fault);
  return username;
}

function faultOf(username: string, current: string | null): string | undefined {
  if (!username) return 'username is required';
  if (username === current) return 'username must be different than it is currently';
  if (!/^[\w.-]+$/.test(username)) return 'username may hold only letters, digits, dots, dashes and underscores';
  if (username.length < 3) return 'username must be at least 3 characters long';
  if (username.length > 30) return 'username must be no more than 30 characters long';
  if (/^[._-]|[._-]$/.test(username)) return 'username must begin and end with a letter or a digit';
  return RESERVED.has(username.toLowerCase().replace(/[._-]/g, '')) ? 'That username is reserved.' : undefined;
}

export async function isTaken(db: Queryable, username: string, forAccountId: string): Promise<boolean> {
  const holder = await db('accounts')
    .where({ username_key: username.toLowerCase() })
    .whereNot({ id: forAccountId })
    .first('id');
  return holder !== undefined;
}

/** Users and organizations share one set of names. Of two simultaneous claims, the unique index lets one win. */
export async function claimUsername(
  change: Change<{ actor?: Actor }>,
  accountId: string,
  typed: string,
): Promise<void> {
  const account = present(await change.db('accounts').where({ id: accountId }).forUpdate().first(), 'account');
  const username = readUsername(typed, account);
  const hasOwnName = ![UNNAMED, account.username].includes(account.display_name);
  try {
    await change
      .db('accounts')
      .where({ id: accountId })
      .update({
        username,
        username_key: username.toLowerCase(),
        ...(!hasOwnName && { display_name: username, name_key: sortKey(username) }),
      });
  } catch (error) {
    throw isDuplicateKey(error) ? invalidField('/username', TAKEN, 'already-exists') : error;
  }
  await recordAccountUpdate(change, accountId, 'username');
}
