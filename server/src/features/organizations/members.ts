import { authorize } from '../../access/rules';
import { present } from '../../platform/collections';
import type { AccountRow, MembershipRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { found, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { withdrawInvite } from '../admission/invites';
import { presentApiKeys } from '../api-keys/present';
import { presentWebhooks } from '../webhooks/present';
import { asOrganization, findMembership, findOwnMembership, isOnlyAdmin, lockOrganization } from './load';
import { presentMembers } from './present';

export const listMembers: Handler<'listMembers'> = async (request) => {
  const { db, path, query } = request;
  const own = await findMembership(request, path.id);
  const people = db('accounts').whereIn('id', db('memberships').where({ organization_id: path.id }).select('user_id'));
  const order = { table: 'accounts', column: 'name_key', direction: 'asc', defaultCount: 100 } as const;
  const page = await readPage<AccountRow>(db, people, order, query);
  const ids = page.results.map(({ id }) => id);
  const members = await db('memberships').where({ organization_id: path.id }).whereIn('user_id', ids);
  members.sort((a, b) => ids.indexOf(a.user_id) - ids.indexOf(b.user_id));
  return { ...page, results: await presentMembers(request, own, members) };
};

export const updateMember: Handler<'updateMember'> = (request) =>
  transact(request, async (change) => {
    const { db, path, body } = change;
    const { acting, member } = await lockMember(change, path);
    const { role } = body;
    if (role !== member.role) {
      await giveUpRole(acting, member);
      await db('memberships').where({ user_id: member.user_id }).update({ role });
      const data = { userId: member.user_id, role };
      await recordEvent(acting, { type: 'organization.role_changed', subjectId: path.id, audience: [path.id], data });
    }
    const [shown] = await presentMembers(change, await findMembership(change, path.id), [{ ...member, role }]);
    return present(shown, 'member');
  });

export const removeMember: Handler<'removeMember'> = (request) =>
  transact(request, async (change) => {
    const { db, path } = change;
    const { acting, member } = await lockMember(change, path);
    await endMembership(acting, member);
    const made = db('api_keys').where({ account_id: path.id, created_by: member.user_id, revoked_at: null });
    const keys = await presentApiKeys(change, await made.orderBy('created_at', 'desc'));
    const webhooks = db('webhooks').where({ account_id: path.id, created_by: member.user_id });
    return {
      apiKeys: keys.filter((key) => !key.expired),
      webhooks: await presentWebhooks(change, await webhooks.orderBy('created_at', 'desc')),
    };
  });

export const leaveOrganization: Handler<'leaveOrganization'> = (request) =>
  transact(request, async (change) => {
    const own = await lockOrganization(change, change.path.id, findOwnMembership);
    await endMembership(asOrganization(change, own), own);
  });

async function lockMember(
  change: Change<Context>,
  { id, userId }: { id: string; userId: string },
): Promise<{ acting: Change<Context>; member: MembershipRow }> {
  const own = await lockOrganization(change, id);
  authorize(change.actor, 'organization.manageMembers', own);
  const member = await change.db('memberships').where({ organization_id: id, user_id: userId }).first();
  return { acting: asOrganization(change, own), member: found(member, 'member') };
}

/** The organization must be locked. */
export async function endMembership(change: Change<Context>, member: MembershipRow): Promise<void> {
  const { user_id, organization_id } = member;
  await giveUpRole(change, member);
  await change.db('memberships').where({ user_id }).delete();
  await recordEvent(change, {
    type: user_id === change.actor.userId ? 'organization.member_left' : 'organization.member_removed',
    subjectId: organization_id,
    audience: [organization_id, user_id],
    data: { userId: user_id },
  });
}

/** An invite rests on its sender's role: one to an address of their own would otherwise win that role back. */
async function giveUpRole(change: Change<Context>, member: MembershipRow): Promise<void> {
  const { db } = change;
  if (await isOnlyAdmin(db, member)) {
    throw new Problem('wrong-state', 'An organization needs an admin. Make another member an admin first.');
  }
  const sent = await db('invites').where({ organization_id: member.organization_id, invited_by: member.user_id });
  for (const invite of sent) await withdrawInvite(change, invite);
}
