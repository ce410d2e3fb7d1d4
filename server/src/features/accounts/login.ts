import type { Handler } from '../../platform/handler';
import { type Counted, limitFailures, limitRate, networkOf } from '../../platform/rate-limits';
import { passSecondStep } from '../two-step/codes';
import { readEmailAddress } from './email-address';
import { verifyPassword, wrongCredentials } from './passwords';
import { startSession } from './sessions';

export const login: Handler<'login'> = async (request) => {
  const { db, body, http } = request;
  const email = readEmailAddress(body.email);
  const network = networkOf(http.address);
  await limitRate(request, [['login', network]]);

  // The tight limit is for each network, so that a stranger's guesses do not lock the owner out.
  const guesses: Counted[] = [
    ['wrongPassword', `${network} ${email}`],
    ['wrongPasswordFromNetwork', network],
    ['wrongPasswordForAddress', email],
  ];
  const user = await limitFailures(request, guesses, async () => {
    const known = await db('users').where({ email }).first();
    if ((await verifyPassword(known?.password_hash, body.password)) && known) return known;
    throw wrongCredentials();
  });
  await passSecondStep(request, user.id, body.code);
  return startSession(request, user.id, user.password_hash);
};
