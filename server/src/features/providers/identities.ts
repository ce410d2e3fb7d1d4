import type { Schema } from '../../platform/api';
import { wholeList } from '../../platform/pagination';
import { iso } from '../../platform/clock';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { lockUser } from '../accounts/users';

export const listIdentities: Handler<'listIdentities'> = async (request) => wholeList(await presentIdentities(request));

export const unlinkIdentity: Handler<'unlinkIdentity'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path } = change;
    const { id: userId } = await lockUser(change, actor.userId);
    const { id, issuer } = found(await db('identities').where({ id: path.id, user_id: userId }).first(), 'provider');
    if (!(await presentIdentities(change)).some((identity) => identity.id === id && identity.canUnlink)) {
      throw new Problem('wrong-state', 'This is your only way to log in. Set a password first.');
    }
    await db('identities').where({ id }).delete();
    await recordEvent(change, {
      type: 'account.identity_unlinked',
      subjectId: userId,
      audience: [userId],
      data: { issuer },
    });
  });

async function presentIdentities({ db, actor, signInProviders }: Context): Promise<Schema<'Identity'>[]> {
  const withPassword = await db('users').where({ id: actor.userId }).whereNotNull('password_hash').first('id');
  const hasPassword = withPassword !== undefined;
  const identities = await db('identities').where({ user_id: actor.userId }).orderBy(['created_at', 'id']);
  const labels = new Map(signInProviders.map(({ issuer, label }) => [issuer, label]));
  return identities.map(({ id, issuer, email, created_at }) => ({
    id,
    label: labels.get(issuer) ?? new URL(issuer).host,
    email,
    // A provider that is no longer offered is no way in.
    canUnlink: hasPassword || identities.some((other) => other.id !== id && labels.has(other.issuer)),
    linkedAt: iso(created_at),
  }));
}
