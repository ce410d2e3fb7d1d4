import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { limitRate, networkOf } from '../../platform/rate-limits';
import { readEmailAddress } from '../accounts/email-address';

export const joinWaitlist: Handler<'joinWaitlist'> = async (request) => {
  const { db, body, http, clock } = request;
  await limitRate(request, [['signUp', networkOf(http.address)]]);
  const email = readEmailAddress(body.email);
  if (!(await db('users').where({ email }).whereNotNull('role').first('id'))) {
    await db('waitlist').insert({ id: newId(), email, created_at: clock.now() }).onConflict().ignore();
  }
  return { message: 'You are on the waitlist. We will mail you when there is a seat for you.' };
};
