import { authorize } from '../../access/rules';
import { present } from '../../platform/collections';
import type { MembershipRow } from '../../platform/database/tables/accounts';
import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { sortKey, trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { createAccount } from '../accounts/create-account';
import { claimUsername } from '../accounts/usernames';
import { lockUser, recordAccountUpdate } from '../accounts/users';
import { asOrganization, findOwnMembership, lockOrganization } from './load';
import { presentOrganization } from './present';

export const createOrganization: Handler<'createOrganization'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    await lockUser(change, actor.userId);
    if (await db('memberships').where({ user_id: actor.userId }).first()) {
      throw new Problem('already-exists', 'You already belong to an organization.');
    }
    const { id } = await createAccount(change, 'Organization', trimmedText(body.displayName, '/displayName', 1));
    const own: MembershipRow = { user_id: actor.userId, organization_id: id, role: 'admin', created_at: now };
    await db('memberships').insert(own);
    if (body.username !== undefined) await claimUsername(asOrganization(change, own), id, body.username);
    return presentOrganization(change, own);
  });

export const getOrganization: Handler<'getOrganization'> = async (request) =>
  presentOrganization(request, await findOwnMembership(request, request.path.id));

export const updateOrganization: Handler<'updateOrganization'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body } = change;
    const own = await lockOrganization(change, path.id);
    authorize(actor, 'organization.edit', own);
    const acting = asOrganization(change, own);
    const current = present(await db('accounts').where({ id: path.id }).first(), 'organization');
    const name = trimmedText(body.displayName ?? current.display_name, '/displayName', 1);

    if (body.username !== undefined && body.username.trim() !== current.username) {
      await claimUsername(acting, path.id, body.username);
    }
    // After the claim, which renames an account that went by its old username.
    await db('accounts')
      .where({ id: path.id })
      .update({ display_name: name, name_key: sortKey(name) });
    if (name !== current.display_name) await recordAccountUpdate(acting, path.id, 'displayName');
    return presentOrganization(change, own);
  });
