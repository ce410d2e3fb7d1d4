import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { byId, namesWhere, present } from '../../platform/collections';
import type { MembershipRow } from '../../platform/database/tables/accounts';
import type { Context } from '../../platform/handler';
import { isDisabled } from '../accounts/is-disabled';
import { loadAccounts } from '../accounts/present';
import { isOnlyAdmin } from './load';

export async function presentOrganization({ db, actor }: Context, own: MembershipRow): Promise<Schema<'Organization'>> {
  const account = await loadAccounts(db, [own.organization_id]);
  const isOpen = !(await isDisabled(db, own.organization_id));
  const checks: [Schema<'OrganizationAction'>, boolean][] = [
    ['edit', isOpen && may(actor, 'organization.edit', own)],
    ['manageMembers', isOpen && may(actor, 'organization.manageMembers', own)],
    ['moveAssets', isOpen && may(actor, 'organization.addAssets', own)],
    ['leave', !(await isOnlyAdmin(db, own))],
  ];
  return {
    ...account(own.organization_id),
    role: own.role,
    allowedActions: namesWhere(checks),
  };
}

export async function presentMembers(
  { db, actor }: Context,
  own: MembershipRow,
  members: MembershipRow[],
): Promise<Schema<'Member'>[]> {
  const ids = members.map((member) => member.user_id);
  const account = await loadAccounts(db, ids);
  const manages = may(actor, 'organization.manageMembers', own);
  const users = byId(manages ? await db('users').whereIn('id', ids).select('id', 'email') : []);
  const overSelf: Schema<'MemberAction'>[] = (await isOnlyAdmin(db, own)) ? [] : ['changeRole'];
  const actionsOn = (id: string): Schema<'MemberAction'>[] =>
    id === own.user_id ? overSelf : ['changeRole', 'remove'];

  return members.map(({ user_id, role, created_at }) => ({
    user: account(user_id),
    email: manages ? present(users.get(user_id), 'user').email : undefined,
    role,
    joinedAt: iso(created_at),
    allowedActions: manages ? actionsOn(user_id) : [],
  }));
}
