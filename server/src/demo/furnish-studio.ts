import type { AccountActor } from '../access/actor';
import { redeemInvite } from '../features/admission/accept-invite';
import { handlers } from '../handlers';
import { present } from '../platform/collections';
import { transact } from '../platform/transaction';
import { drawStudioLogo } from './artwork/studio-logo';
import { ACCOUNTS, type DemoAccount } from './catalog/accounts';
import { type BlankRequest, upload } from './requests';

/** Gives the studio its logo, its other members and an API key, whose secret is thrown away. */
export async function furnishStudio(admin: BlankRequest<AccountActor>): Promise<void> {
  const path = { id: admin.actor.accountId };
  const logo = await upload(admin, 'northlight.png', await drawStudioLogo());
  await handlers.setOrganizationLogo({ ...admin, path, body: { path: logo } });
  await handlers.createApiKey({
    ...admin,
    body: { name: 'Catalogue upload', scopes: ['assets:read', 'assets:write'] },
  });

  for (const { email, studioRole: role } of Object.values<DemoAccount>(ACCOUNTS)) {
    if (!role) continue;
    const { id } = await handlers.inviteMember({ ...admin, path, body: { email, role } });
    await transact({ ...admin, actor: undefined }, async (change) => {
      const { db } = change;
      const invite = present(await db('invites').where({ id }).first(), 'invite');
      await redeemInvite(change, invite, present(await db('users').where({ email }).first(), email));
      // Without its token, the invite's mail is not sent.
      await db('mail_tokens').where({ subject_id: id }).delete();
    });
  }
}
