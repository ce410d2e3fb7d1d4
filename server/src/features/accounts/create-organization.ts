import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { createAccount } from './create-account';
import { presentAccount } from './present';

export const createOrganization: Handler<'createOrganization'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    await db('users').where({ id: actor.userId }).forUpdate().first();
    if (await db('memberships').where({ user_id: actor.userId }).first()) {
      throw new Problem('already-exists', 'You already belong to an organization.');
    }
    const organization = await createAccount(change, 'Organization', trimmedText(body.displayName, '/displayName', 1));
    await db('memberships').insert({
      user_id: actor.userId,
      organization_id: organization.id,
      role: 'admin',
      created_at: now,
    });
    return presentAccount(organization);
  });
