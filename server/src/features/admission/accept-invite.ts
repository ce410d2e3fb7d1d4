import type { Actor } from '../../access/actor';
import { present } from '../../platform/collections';
import type { InviteRow, UserRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { type Change, transact } from '../../platform/transaction';
import { loadActor } from '../accounts/load-actor';
import { presentCurrentUser } from '../accounts/present';
import { lockUser } from '../accounts/users';
import { findToken, limitTokenGuesses, spentLink } from '../mail/mailed-links';
import { admit } from './admit';
import { presentInvites } from './invites';

export async function findInvite(services: Services, secret: string, pointer?: string): Promise<InviteRow> {
  const token = await findToken(services, secret, ['invite'], pointer);
  const invite = await services.db('invites').where({ id: token.subject_id }).first();
  if (!invite) throw spentLink(pointer);
  return invite;
}

/** The invite came by mail, so it proves the address too. */
export async function redeemInvite(change: Change<{ actor?: Actor }>, invite: InviteRow, user: UserRow): Promise<void> {
  const { db, now } = change;
  if (!(await db('invites').where({ id: invite.id }).delete())) throw spentLink();
  await db('users').where({ id: user.id, email_verified_at: null }).update({ email_verified_at: now });
  await admit(change, user);

  const { organization_id, role } = invite;
  if (!organization_id || !role) return;
  if (await db('memberships').where({ user_id: user.id }).first()) {
    throw new Problem('already-exists', 'You already belong to an organization. Leave it before you join another.');
  }
  await db('memberships').insert({ user_id: user.id, organization_id, role, created_at: now });
  const data = { userId: user.id, role };
  await recordEvent(change, {
    type: 'organization.member_joined',
    subjectId: organization_id,
    audience: [organization_id],
    data,
  });
}

export const lookupInvite: Handler<'lookupInvite'> = async (request) => {
  await limitTokenGuesses(request);
  return present((await presentInvites(request.db, [await findInvite(request, request.body.token)]))[0], 'invite');
};

export const acceptInvite: Handler<'acceptInvite'> = async (request) => {
  await limitTokenGuesses(request);
  return transact(request, async (change) => {
    const { db, actor, body } = change;
    const user = await lockUser(change, actor.userId);
    const invite = await findInvite(change, body.token);
    if (invite.email !== user.email) {
      throw new Problem('forbidden', `This invite is for ${invite.email}. Sign in with that address to accept it.`);
    }
    await redeemInvite(change, invite, user);
    // They act as their new organization from the next refresh, whatever this login had chosen.
    await db('sessions').where({ id: actor.sessionId }).update({ account_id: null });
    return presentCurrentUser(db, await loadActor(db, user.id, actor.accountId));
  });
};
