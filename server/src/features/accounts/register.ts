import { isDuplicateKey } from '../../platform/database/dialect';
import type { Handler } from '../../platform/handler';
import { invalidField } from '../../platform/problems';
import { limitRate, networkOf } from '../../platform/rate-limits';
import { trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { findInvite, redeemInvite } from '../admission/accept-invite';
import { mailLink } from '../mail/mailed-links';
import { createUser } from './create-account';
import { readEmailAddress } from './email-address';
import * as letters from './letters';
import { hashPassword } from './passwords';

export const register: Handler<'register'> = async (request) => {
  const { body, http } = request;
  const email = readEmailAddress(body.email);
  const displayName = body.displayName === undefined ? undefined : trimmedText(body.displayName, '/displayName', 1);
  await limitRate(request, [
    ['signUp', networkOf(http.address)],
    ['mailToAddress', email],
  ]);
  const invite = body.invite === undefined ? undefined : await findInvite(request, body.invite, '/invite');
  if (invite && invite.email !== email) throw invalidField('/email', `This invite is for ${invite.email}.`);
  const password_hash = await hashPassword(body.password);

  try {
    await transact(request, async (change) => {
      const existing = await change.db('users').where({ email }).first('id');
      // A taken address answers like a free one; only its owner learns of it. The link lets them choose the password,
      // so that someone who signed up with their address first gains nothing.
      if (existing) {
        if (invite)
          throw invalidField(
            '/email',
            'This address already has an account. Log in to accept the invite.',
            'already-exists',
          );
        return mailLink(change, { purpose: 'reset', subject_id: existing.id, email }, letters.alreadyRegistered);
      }
      const user = await createUser(change, { email, password_hash, displayName });
      if (invite) return redeemInvite(change, invite, user);
      return mailLink(change, { purpose: 'verify', subject_id: user.id, email }, letters.verifyAddress);
    });
  } catch (error) {
    // A double click: the other request has made the account and sent the mail.
    if (!isDuplicateKey(error)) throw error;
  }
  return {
    message: invite
      ? 'Your account is ready. You can log in now.'
      : 'Check your email for a link to verify your address.',
  };
};
