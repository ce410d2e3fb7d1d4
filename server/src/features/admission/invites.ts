import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { InviteRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import type { Context } from '../../platform/handler';
import { newId } from '../../platform/ids';
import type { Change } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { LINK_LIFETIME_MS, mailLink } from '../mail/mailed-links';

/** Mails an invite, which replaces any earlier one to that address from the same organization, or from none. */
export async function sendInvite(
  change: Change<Context>,
  email: string,
  joining?: { organizationId: string; role: Schema<'OrganizationRole'> },
): Promise<Schema<'Invite'>> {
  const { db, actor, now } = change;
  const organization_id = joining?.organizationId ?? null;
  const invite: InviteRow = {
    id: newId(),
    email,
    organization_id,
    role: joining?.role ?? null,
    invited_by: actor.userId,
    created_at: now,
    expires_at: now + LINK_LIFETIME_MS.invite,
  };
  await db('invites').where({ email, organization_id }).delete();
  await db('invites').insert(invite);

  const shown = present((await presentInvites(db, [invite]))[0], 'invite');
  const place = shown.organization ? `${shown.organization.displayName} on Licet` : 'Licet';
  await mailLink(
    change,
    { purpose: 'invite', subject_id: invite.id, email },
    {
      subject: `You are invited to join ${place}`,
      paragraphs: [
        `${shown.invitedBy.displayName} invites you to join ${place}${joining ? `, with the role of ${joining.role}` : ''}.`,
        'Licet is where studios and artists license their work to creators. This invite lasts 14 days.',
      ],
      action: { label: 'See the invite', path: '/invite' },
    },
  );
  const data = { organizationId: organization_id, role: invite.role };
  await recordEvent(change, {
    type: 'invite.sent',
    subjectId: invite.id,
    audience: [organization_id ?? actor.userId],
    data,
  });
  return shown;
}

/** Its link stops with it. */
export async function withdrawInvite(change: Change<Context>, invite: InviteRow): Promise<void> {
  await change.db('invites').where({ id: invite.id }).delete();
  const audience = [invite.organization_id ?? change.actor.userId];
  await recordEvent(change, { type: 'invite.withdrawn', subjectId: invite.id, audience, data: {} });
}

export async function presentInvites(db: Queryable, invites: InviteRow[]): Promise<Schema<'Invite'>[]> {
  const account = await loadAccounts(
    db,
    invites.flatMap((invite) => [invite.invited_by, invite.organization_id ?? invite.invited_by]),
  );
  return invites.map((invite) => ({
    id: invite.id,
    email: invite.email,
    organization: invite.organization_id ? account(invite.organization_id) : undefined,
    role: invite.role ?? undefined,
    invitedBy: account(invite.invited_by),
    createdAt: iso(invite.created_at),
    expiresAt: iso(invite.expires_at),
  }));
}
