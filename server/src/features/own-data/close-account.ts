import { licensesVisibleTo, liveLicenses } from '../../access/visibility';
import { countRows } from '../../platform/database/count';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { confirmIdentity, lockConfirmedUser } from '../accounts/confirm-identity';
import { lockAccount } from '../accounts/lock-account';
import { loadAccounts } from '../accounts/present';
import { clearRefreshCookie } from '../accounts/refresh-cookie';
import { eraseLikesAndFollows } from '../discovery/erase';
import { hasAnotherOperator, lockOperators } from '../operator/operators';
import { asOrganization, findOwnMembership, isOnlyAdmin, lockOrganization } from '../organizations/load';
import { endMembership } from '../organizations/members';
import { eraseAccount, eraseUser } from './erase-account';

export const closeAccount: Handler<'closeAccount'> = async (request) => {
  const { id, role } = await confirmIdentity(request, request.body.currentPassword);
  await transact(request, async (change) => {
    if (role === 'operator') await assertAnotherOperator(change, id);
    await leaveOrCloseOrganization(change, id);
    const user = await lockConfirmedUser(change);
    await assertNoLiveLicense(change, id);

    await eraseLikesAndFollows(change, id);
    await eraseUser(change, user);
    await eraseAccount(change, id);
  });
  clearRefreshCookie(request.http);
};

async function assertAnotherOperator(change: Change, userId: string): Promise<void> {
  await lockOperators(change);
  if (await hasAnotherOperator(change, userId)) return;
  throw new Problem('wrong-state', 'You are the last operator. Make someone else an operator first.');
}

async function assertNoLiveLicense(change: Change, accountId: string): Promise<void> {
  // A new license waits for one of these locks, whichever party this account would be.
  await change.db('projects').where({ owner_id: accountId }).orderBy('id').forUpdate().select('id');
  await lockAccount(change, accountId);
  const count = await countLiveLicenses(change, accountId);
  if (count === 0) return;
  const [licenses, them] = count === 1 ? ['a live license', 'it'] : [`${count} live licenses`, 'them'];
  throw new Problem('wrong-state', `Your personal account has ${licenses}. End ${them} first, or let ${them} expire.`);
}

function countLiveLicenses({ db, now }: Change, accountId: string): Promise<number> {
  return countRows(db('licenses').where(licensesVisibleTo(accountId)).where(liveLicenses(now)));
}

/** An organization always keeps an admin. One with nothing and nobody else in it closes with its last admin. */
async function leaveOrCloseOrganization(change: Change<Context>, userId: string): Promise<void> {
  const { db } = change;
  const id = (await db('memberships').where({ user_id: userId }).first())?.organization_id;
  if (!id) return;
  const own = await lockOrganization(change, id, findOwnMembership);
  if (!(await isOnlyAdmin(db, own))) return endMembership(asOrganization(change, own), own);

  const isInUse =
    (await db('memberships').where({ organization_id: id }).whereNot({ user_id: userId }).first('user_id')) ||
    (await db('assets').where({ owner_id: id }).first('id')) ||
    (await db('projects').where({ owner_id: id }).first('id')) ||
    (await countLiveLicenses(change, id)) > 0;
  if (isInUse) {
    const { displayName } = (await loadAccounts(db, [id]))(id);
    throw new Problem('wrong-state', `You are the last admin of ${displayName}. Make someone else its admin first.`);
  }
  await db('memberships').where({ user_id: userId }).delete();
  await eraseAccount(change, id);
}
