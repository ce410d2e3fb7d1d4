import type { AccountActor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import { byId, present } from '../../platform/collections';
import { accountsById } from '../../platform/database/by-id';
import type { Queryable } from '../../platform/database/connection';
import type { AccountRow } from '../../platform/database/tables/accounts';
import { hasTwoStep } from '../two-step/codes';

export type AccountLookup = (id: string) => Schema<'Account'>;

export function presentAccount(account: AccountRow): Schema<'Account'> {
  return {
    id: account.id,
    type: account.type,
    username: account.username ?? undefined,
    displayName: account.display_name,
    logoUrl: account.logo_id ? `/api/logos/${account.logo_id}` : undefined,
  };
}

/** One query for all the accounts that an answer names. */
export async function loadAccounts(db: Queryable, ids: string[]): Promise<AccountLookup> {
  const accounts = byId(await accountsById(db, ids));
  return (id) => presentAccount(present(accounts.get(id), `account ${id}`));
}

export async function presentCurrentUser(db: Queryable, actor: AccountActor): Promise<Schema<'CurrentUser'>> {
  const user = present(await db('users').where({ id: actor.userId }).first(), 'user');
  const membership = await db('memberships').where({ user_id: user.id }).first();
  const account = await loadAccounts(db, [user.id, actor.accountId, membership?.organization_id ?? user.id]);
  const { username, displayName } = account(user.id);
  return {
    uid: user.id,
    email: user.email,
    emailVerified: user.email_verified_at !== null,
    hasPassword: user.password_hash !== null,
    twoStepEnabled: await hasTwoStep(db, user.id),
    onWaitlist: user.role === null && (await db('waitlist').where({ email: user.email }).first('id')) !== undefined,
    username,
    displayName,
    claims: { organization: actor.accountId === user.id ? undefined : actor.accountId, role: user.role ?? undefined },
    account: account(actor.accountId),
    membership: membership && { organization: account(membership.organization_id), role: membership.role },
    permissions: [...actor.permissions],
  };
}
