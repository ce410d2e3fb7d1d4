import { licensesVisibleTo, liveLicenses } from '../../access/visibility';
import { present } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { confirmIdentity } from '../accounts/confirm-identity';
import { clearRefreshCookie } from '../accounts/refresh-cookie';
import { lockUser } from '../accounts/users';
import { activeOperators } from '../operator/managed-accounts';
import { eraseAccount, eraseUser } from './erase-account';

export const closeAccount: Handler<'closeAccount'> = async (request) => {
  const { id, role } = await confirmIdentity(request, request.body.currentPassword);
  await transact(request, async (change) => {
    if (role === 'operator') await assertAnotherOperator(change, id);
    const emptyOrganizationId = await organizationLeftEmpty(change, id);
    const user = await lockUser(change, id);
    await assertNoLiveLicense(change, id);

    await eraseUser(change, user);
    await eraseAccount(change, id);
    if (emptyOrganizationId) await eraseAccount(change, emptyOrganizationId);
  });
  clearRefreshCookie(request.http);
};

async function assertAnotherOperator({ db }: Change, userId: string): Promise<void> {
  // Locked, so that of two operators who close at once, one stays.
  await db('users').where({ role: 'operator' }).orderBy('id').forUpdate().select('id');
  if ((await activeOperators(db)).some((id) => id !== userId)) return;
  throw new Problem('wrong-state', 'You are the last operator. Make someone else an operator first.');
}

async function assertNoLiveLicense(change: Change, accountId: string): Promise<void> {
  // A new license waits for one of these locks, whichever party this account would be.
  await change.db('projects').where({ owner_id: accountId }).orderBy('id').forUpdate().select('id');
  await change.db('accounts').where({ id: accountId }).forUpdate().first('id');
  const count = await countLiveLicenses(change, accountId);
  if (count === 0) return;
  const [licenses, them] = count === 1 ? ['a live license', 'it'] : [`${count} live licenses`, 'them'];
  throw new Problem('wrong-state', `Your personal account has ${licenses}. End ${them} first, or let ${them} expire.`);
}

async function countLiveLicenses({ db, now }: Change, accountId: string): Promise<number> {
  return (await db('licenses').where(licensesVisibleTo(accountId)).where(liveLicenses(now)).pluck('id')).length;
}

/** An organization always keeps an admin. One with nothing and nobody else in it closes with its last admin. */
async function organizationLeftEmpty(change: Change, userId: string): Promise<string | undefined> {
  const { db } = change;
  const membership = await db('memberships').where({ user_id: userId }).first();
  if (!membership) return undefined;
  const id = membership.organization_id;
  const { display_name: name } = present(await db('accounts').where({ id }).forUpdate().first(), 'organization');

  const others = await db('memberships').where({ organization_id: id }).whereNot({ user_id: userId }).pluck('role');
  if (others.includes('admin')) return undefined;
  const isInUse =
    others.length > 0 ||
    (await db('assets').where({ owner_id: id }).first('id')) ||
    (await db('projects').where({ owner_id: id }).first('id')) ||
    (await countLiveLicenses(change, id)) > 0;
  if (isInUse)
    throw new Problem('wrong-state', `You are the last admin of ${name}. Make someone else its admin first.`);
  return id;
}
