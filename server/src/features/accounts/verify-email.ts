import { isDuplicateKey } from '../../platform/database/dialect';
import type { UserRow } from '../../platform/database/tables/accounts';
import type { Handler } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { findToken, limitMail, limitTokenGuesses, mailLink, spendToken } from '../mail/mailed-links';
import { queueLetter } from '../mail/send-letter';
import { confirmIdentity, lockConfirmedUser } from './confirm-identity';
import { readEmailAddress } from './email-address';
import * as letters from './letters';
import { lockUser, markVerified, recordAccountUpdate } from './users';

export const verifyEmail: Handler<'verifyEmail'> = async (request) => {
  await limitTokenGuesses(request);
  return transact(request, async (change) => {
    const token = await findToken(change, change.body.token, ['verify', 'change-email']);
    const user = await lockUser(change, token.subject_id);
    await spendToken(change, token);
    if (token.email !== user.email) await moveToAddress(change, user, token.email);
    await markVerified(change, { ...user, email: token.email });
    return { message: `${token.email} is verified.` };
  });
};

export const resendVerification: Handler<'resendVerification'> = async (request) => {
  const email = readEmailAddress(request.body.email);
  await limitMail(request, email);
  await transact(request, async (change) => {
    const user = await change.db('users').where({ email, email_verified_at: null }).first('id');
    if (user) await mailLink(change, { purpose: 'verify', subject_id: user.id, email }, letters.verifyAddress);
  });
  return { message: 'If that address is waiting to be verified, a new link is on its way.' };
};

export const changeEmail: Handler<'changeEmail'> = async (request) => {
  const email = readEmailAddress(request.body.email);
  const user = await confirmIdentity(request, request.body.currentPassword);
  if (email === user.email) throw invalidField('/email', 'That is your address already.');
  await limitMail(request, email);
  // Whether the address is taken is told only to whoever can read its mail.
  return transact(request, async (change) => {
    const { id } = await lockConfirmedUser(change);
    await mailLink(change, { purpose: 'change-email', subject_id: id, email }, letters.confirmNewAddress);
    return { message: `Check ${email} for a link to confirm it.` };
  });
};

async function moveToAddress(change: Change, user: UserRow, email: string): Promise<void> {
  try {
    await change.db('users').where({ id: user.id }).update({ email });
  } catch (error) {
    throw isDuplicateKey(error) ? new Problem('already-exists', `${email} already belongs to another account.`) : error;
  }
  // Links that went to the old address must not work any more.
  await change.db('mail_tokens').where({ subject_id: user.id }).delete();
  if (user.email_verified_at !== null) await queueLetter(change, user.email, letters.addressChanged(email));
  await recordAccountUpdate(change, user.id, 'email');
}
