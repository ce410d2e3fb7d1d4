import { isDuplicateKey } from '../../platform/database/dialect';
import type { Handler } from '../../platform/handler';
import { trimmedText } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { createAccount } from './create-account';
import { readEmailAddress } from './email-address';
import { hashPassword } from './passwords';

export const register: Handler<'register'> = async (request) => {
  const { body } = request;
  const email = readEmailAddress(body.email);
  // Others see the display name, so it never defaults to a part of the address.
  const displayName = trimmedText(body.displayName ?? 'New member', '/displayName', 1);
  const password_hash = await hashPassword(body.password);
  try {
    await transact(request, async (change) => {
      const { id } = await createAccount(change, 'User', displayName);
      await change.db('users').insert({ id, email, password_hash, role: 'member' });
    });
  } catch (error) {
    // A taken address answers like a free one, so that nobody can probe for members.
    if (!isDuplicateKey(error)) throw error;
  }
  return { message: 'If that address was new here, its account is ready. You can sign in now.' };
};
