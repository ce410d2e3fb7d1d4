import type { Actor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import { present } from '../../platform/collections';
import type { AccountRow, UserRow } from '../../platform/database/tables/accounts';
import type { Context, Handler } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { endLogins, lockUser } from '../accounts/users';
import { admit } from '../admission/admit';
import { withdrawInvite } from '../admission/invites';
import { queueLetter } from '../mail/send-letter';
import { hasTwoStep, removeTwoStep } from '../two-step/codes';
import { twoStepWasReset } from '../two-step/letters';
import { changeFlags, readFlags } from './flags';
import { presentManagedAccounts } from './managed-accounts';
import { hasAnotherOperator, lockOperators } from './operators';
import { recordAction } from './record-action';

async function lockManagedAccount(change: Change<Context>, id: string): Promise<AccountRow> {
  await lockOperators(change);
  return found(await change.db('accounts').where({ id, closed_at: null }).forUpdate().first(), 'account');
}

async function assertAnotherOperator(change: Change<Context>, leavingId: string): Promise<void> {
  if (await hasAnotherOperator(change, leavingId)) return;
  throw new Problem('wrong-state', 'One operator must remain. Give the role to someone else first.');
}

async function presentOne(change: Change<Context>, account: AccountRow): Promise<Schema<'ManagedAccount'>> {
  return present((await presentManagedAccounts(change, [account]))[0], 'account');
}

export const disableAccount: Handler<'disableAccount'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const account = await lockManagedAccount(change, path.id);
    const { id } = account;
    const reason = trimmedText(body.reason, '/reason', 1);
    if (id === actor.userId) throw new Problem('wrong-state', 'You cannot disable your own account.');
    if (account.disabled_at !== null) throw new Problem('wrong-state', 'This account is already disabled.');
    await assertAnotherOperator(change, id);

    const disabled = { disabled_at: now, disabled_reason: reason };
    await db('accounts').where({ id }).update(disabled);
    await endLogins(change, id);
    for (const invite of await db('invites').where({ invited_by: id }).orWhere({ organization_id: id })) {
      await withdrawInvite(change, invite);
    }
    // The marketplace would open on an empty list.
    if ((await readFlags(db)).default_ip_owner === id) await changeFlags(change, { default_ip_owner: null });
    await recordAction(change, 'account.disabled', id, { reason });
    return presentOne(change, { ...account, ...disabled });
  });

export const enableAccount: Handler<'enableAccount'> = (request) =>
  transact(request, async (change) => {
    const account = await lockManagedAccount(change, change.path.id);
    if (account.disabled_at === null) throw new Problem('wrong-state', 'This account is not disabled.');
    const enabled = { disabled_at: null, disabled_reason: null };
    await change.db('accounts').where({ id: account.id }).update(enabled);
    await recordAction(change, 'account.enabled', account.id, {});
    return presentOne(change, { ...account, ...enabled });
  });

export const resetTwoStep: Handler<'resetTwoStep'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path } = change;
    const account = await lockManagedAccount(change, path.id);
    const { id } = account;
    // It would spare whoever holds an operator's token the password and the code.
    if (id === actor.userId) throw new Problem('wrong-state', 'Turn off your own two-step sign-in under Settings.');
    if (!(await hasTwoStep(db, id))) throw new Problem('wrong-state', 'This account has no two-step sign-in.');

    const { email } = await lockUser(change, id);
    await removeTwoStep(db, id);
    // The lost device may still be logged in.
    await endLogins(change, id);
    await queueLetter(change, email, twoStepWasReset);
    await recordAction(change, 'account.two_step_reset', id, {});
    return presentOne(change, account);
  });

export const setPlatformRole: Handler<'setPlatformRole'> = (request) =>
  transact(request, async (change) => {
    const { role } = change.body;
    const account = await lockManagedAccount(change, change.path.id);
    const user = await change.db('users').where({ id: account.id }).first();
    if (!user || user.email_verified_at === null) {
      throw new Problem('wrong-state', 'Only a user with a verified address can have a role.');
    }
    if (role === 'member') await assertAnotherOperator(change, user.id);
    else if (account.disabled_at !== null) throw new Problem('wrong-state', 'Enable this account first.');
    await giveRole(change, user, role);
    if (role === 'member') {
      // They rest on the role, since they admit whatever the seat limit.
      const sent = await change.db('invites').where({ invited_by: user.id, organization_id: null });
      for (const invite of sent) await withdrawInvite(change, invite);
    }
    return presentOne(change, account);
  });

export async function giveRole(
  change: Change<{ actor?: Actor }>,
  user: UserRow,
  role: Schema<'PlatformRole'>,
): Promise<void> {
  if (user.role === role) return;
  await admit(change, user);
  await change.db('users').where({ id: user.id }).update({ role });
  await recordAction(change, 'account.role_changed', user.id, { role });
}
