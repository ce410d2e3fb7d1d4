import { authorize } from '../../access/rules';
import type { InviteRow } from '../../platform/database/tables/accounts';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { found, invalidField } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { readEmailAddress } from '../accounts/email-address';
import { presentInvites, sendInvite, withdrawInvite } from '../admission/invites';
import { asOrganization, findMembership, lockOrganization } from './load';

export const inviteMember: Handler<'inviteMember'> = async (request) => {
  const { actor, path, body } = request;
  // Before counting, so that nobody else can use up the organization's invites.
  authorize(actor, 'organization.manageMembers', await findMembership(request, path.id));
  const email = readEmailAddress(body.email);
  await limitRate(request, [
    ['inviteToAddress', `${path.id} ${email}`],
    ['inviteFromOrganization', path.id],
  ]);

  return transact(request, async (change) => {
    const { db } = change;
    const own = await lockOrganization(change, path.id);
    authorize(actor, 'organization.manageMembers', own);
    const members = db('memberships').where({ organization_id: path.id }).select('user_id');
    if (await db('users').where({ email }).whereIn('id', members).first('id')) {
      throw invalidField('/email', `${email} is already a member.`, 'already-exists');
    }
    return sendInvite(asOrganization(change, own), email, { organizationId: path.id, role: body.role });
  });
};

export const listMemberInvites: Handler<'listMemberInvites'> = async (request) => {
  const { db, actor, path, query, clock } = request;
  authorize(actor, 'organization.manageMembers', await findMembership(request, path.id));
  const open = db('invites').where({ organization_id: path.id }).where('expires_at', '>', clock.now());
  const order = { table: 'invites', column: 'created_at', direction: 'desc', defaultCount: 100 } as const;
  const page = await readPage<InviteRow>(db, open, order, query);
  return { ...page, results: await presentInvites(db, page.results) };
};

export const withdrawMemberInvite: Handler<'withdrawMemberInvite'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path } = change;
    const own = await lockOrganization(change, path.id);
    authorize(actor, 'organization.manageMembers', own);
    const invite = await db('invites').where({ id: path.inviteId, organization_id: path.id }).forUpdate().first();
    await withdrawInvite(asOrganization(change, own), found(invite, 'invite'));
  });
