import { TOTP } from 'otpauth';
import type { Schema } from '../../platform/api';
import type { UserRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { confirmIdentity, lockConfirmedUser } from '../accounts/confirm-identity';
import { endLogins } from '../accounts/users';
import { queueLetter } from '../mail/send-letter';
import {
  hasTwoStep,
  limitGuesses,
  lockAuthenticator,
  removeTwoStep,
  replaceRecoveryCodes,
  spendCode,
  wrongCode,
} from './codes';
import { type TwoStepChange, twoStepLetters } from './letters';

const ALREADY_ON = 'Two-step sign-in is on already.';

export const getTwoStep: Handler<'getTwoStep'> = (request) => presentStatus(request);

export const setUpTwoStep: Handler<'setUpTwoStep'> = async (request) => {
  await confirmIdentity(request, request.body.currentPassword);
  return transact(request, async (change) => {
    const { db, keyring } = change;
    const user = await lockConfirmedUser(change);
    // A reset does not lift it, so a stranger who signed up with this address could lock its owner out for good.
    if (user.email_verified_at === null) throw new Problem('wrong-state', 'Verify your email address first.');
    if (await hasTwoStep(db, user.id)) throw new Problem('wrong-state', ALREADY_ON);

    const totp = new TOTP({ issuer: 'Licet', label: user.email });
    const secret = totp.secret.base32;
    await removeTwoStep(db, user.id);
    await db('authenticators').insert({ user_id: user.id, sealed_secret: keyring.seal(secret), last_step: 0 });
    return { secret, uri: totp.toString() };
  });
};

export const turnOnTwoStep: Handler<'turnOnTwoStep'> = (request) =>
  changeWithCode(request, 'on', async (change, { id }) => {
    await change.db('authenticators').where({ user_id: id }).update({ confirmed_at: change.now });
    await endLogins(change, id, change.actor.sessionId);
    return { recoveryCodes: await replaceRecoveryCodes(change.db, id) };
  });

export const regenerateRecoveryCodes: Handler<'regenerateRecoveryCodes'> = async (request) => {
  await confirmIdentity(request, request.body.currentPassword);
  return changeWithCode(request, 'recoveryCodes', async ({ db }, { id }) => ({
    recoveryCodes: await replaceRecoveryCodes(db, id),
  }));
};

export const turnOffTwoStep: Handler<'turnOffTwoStep'> = async (request) => {
  await confirmIdentity(request, request.body.currentPassword);
  return changeWithCode(request, 'off', async (change, { id }) => {
    await removeTwoStep(change.db, id);
    return presentStatus(change);
  });
};

/** Spends the code, makes the change and tells the user, all or nothing. */
function changeWithCode<Result>(
  request: Context & { body: { code: string } },
  kind: TwoStepChange,
  apply: (change: Change<Context>, user: UserRow) => Promise<Result>,
): Promise<Result> {
  const { userId } = request.actor;
  return limitGuesses(request, userId, () =>
    transact(request, async (change) => {
      const user = await lockConfirmedUser(change);
      const authenticator = await lockAuthenticator(change, userId);
      const isOn = Boolean(authenticator?.confirmed_at);
      if (kind === 'on' && isOn) throw new Problem('wrong-state', ALREADY_ON);
      if (kind !== 'on' && !isOn) throw new Problem('wrong-state', 'Two-step sign-in is off.');
      if (!authenticator) throw new Problem('wrong-state', 'Set up an authenticator app first.');
      if (!(await spendCode(change, authenticator, request.body.code))) throw wrongCode();

      await queueLetter(change, user.email, twoStepLetters[kind]);
      await recordEvent(change, {
        type: 'account.two_step_changed',
        subjectId: userId,
        audience: [userId],
        data: { change: kind },
      });
      return apply(change, user);
    }),
  );
}

async function presentStatus({ db, actor }: Context): Promise<Schema<'TwoStepStatus'>> {
  const codes = await db('recovery_codes').where({ user_id: actor.userId }).select('user_id');
  return { enabled: await hasTwoStep(db, actor.userId), recoveryCodesLeft: codes.length };
}
