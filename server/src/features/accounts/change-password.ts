import type { Actor } from '../../access/actor';
import type { UserRow } from '../../platform/database/tables/accounts';
import type { Handler } from '../../platform/handler';
import { type Change, transact } from '../../platform/transaction';
import { findToken, limitMail, limitTokenGuesses, mailLink, spendToken } from '../mail/mailed-links';
import { queueLetter } from '../mail/send-letter';
import { confirmIdentity, lockConfirmedUser } from './confirm-identity';
import { readEmailAddress } from './email-address';
import * as letters from './letters';
import { hashPassword } from './passwords';
import { presentCurrentUser } from './present';
import { endLogins, lockUser, markVerified, recordAccountUpdate } from './users';

export const requestPasswordReset: Handler<'requestPasswordReset'> = async (request) => {
  const email = readEmailAddress(request.body.email);
  await limitMail(request, email);
  await transact(request, async (change) => {
    const user = await change.db('users').where({ email }).first('id');
    if (user) await mailLink(change, { purpose: 'reset', subject_id: user.id, email }, letters.resetPassword);
  });
  return { message: 'Please check your email for a link to reset your password' };
};

export const resetPassword: Handler<'resetPassword'> = async (request) => {
  await limitTokenGuesses(request);
  const token = await findToken(request, request.body.token, ['reset']);
  const passwordHash = await hashPassword(request.body.password);
  await transact(request, async (change) => {
    const user = await lockUser(change, token.subject_id);
    await spendToken(change, token);
    await replacePassword(change, user, passwordHash);
    await markVerified(change, user);
  });
  return { message: 'Your password is set. You can log in now.' };
};

export const changePassword: Handler<'changePassword'> = async (request) => {
  const { actor, body } = request;
  await confirmIdentity(request, body.currentPassword);
  const passwordHash = await hashPassword(body.newPassword);
  return transact(request, async (change) => {
    await replacePassword(change, await lockConfirmedUser(change), passwordHash, actor.sessionId);
    return presentCurrentUser(change.db, actor);
  });
};

async function replacePassword(
  change: Change<{ actor: Actor }>,
  user: UserRow,
  password_hash: string,
  keptSessionId?: string,
): Promise<void> {
  await change.db('users').where({ id: user.id }).update({ password_hash });
  await endLogins(change, user.id, keptSessionId);
  if (user.email_verified_at !== null) await queueLetter(change, user.email, letters.passwordChanged);
  await recordAccountUpdate(change, user.id, 'password');
}
