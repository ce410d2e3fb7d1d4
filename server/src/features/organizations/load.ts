import { permissionsOf } from '../../access/permissions';
import type { Queryable } from '../../platform/database/connection';
import type { MembershipRow } from '../../platform/database/tables/accounts';
import type { Context } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { isDisabled } from '../accounts/is-disabled';
import { lockAccount } from '../accounts/lock-account';

/** The caller's own membership. To anyone who has none, the organization is not found. */
export async function findOwnMembership({ db, actor }: Context, organizationId: string): Promise<MembershipRow> {
  const membership = await db('memberships').where({ user_id: actor.userId, organization_id: organizationId }).first();
  return found(membership, 'organization');
}

/** The members of a disabled organization can only look at its profile, and leave. */
export async function findMembership(context: Context, organizationId: string): Promise<MembershipRow> {
  const own = await findOwnMembership(context, organizationId);
  if (await isDisabled(context.db, organizationId)) throw new Problem('forbidden', 'This organization is disabled.');
  return own;
}

/**
 * Changes to an organization take turns on its row, and read the caller's role only once they hold it.
 * That is what stops two admins from demoting each other at the same moment.
 */
export async function lockOrganization(
  change: Change<Context>,
  organizationId: string,
  find: typeof findMembership = findMembership,
): Promise<MembershipRow> {
  await lockAccount(change, organizationId);
  return find(change, organizationId);
}

/** The same context, acting as the organization even if the person has switched to their personal account. */
export function asOrganization<C extends Context>(context: C, { organization_id, role }: MembershipRow): C {
  return { ...context, actor: { ...context.actor, accountId: organization_id, permissions: permissionsOf[role] } };
}

/** A disabled admin cannot run the organization, so does not count. */
export async function isOnlyAdmin(db: Queryable, { user_id, organization_id, role }: MembershipRow): Promise<boolean> {
  if (role !== 'admin') return false;
  const other = await db('memberships')
    .join('accounts', 'accounts.id', 'memberships.user_id')
    .where({ organization_id, role, disabled_at: null })
    .whereNot({ user_id })
    .first<{ user_id: string } | undefined>('user_id');
  return !other;
}
