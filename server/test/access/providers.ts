import { Secret, TOTP } from 'otpauth';
import { newId } from '../../src/platform/ids';
import { password, type Person, signUp } from '../support/people';
import type { Cast } from './cast';
import { everyone, type Expectation, members, signedIn } from './expectations';

/** No row follows a redirect or brings a code back, so nothing calls this address. */
export const providerSettings = {
  GOOGLE_CLIENT_ID: 'licet',
  GOOGLE_CLIENT_SECRET: 'a test secret',
  GOOGLE_TEST_URL: 'http://127.0.0.1',
};

const withGoogle = { allowed: everyone, call: () => ({ path: { provider: 'google' } }) };

/**
 * Two-step sign-in would lock the cast out of the other rows, so a new user stands in for each caller who gets past
 * the gate.
 */
function withAuthenticator(state: 'on' | 'unconfirmed'): Expectation['call'] {
  return async ({ server, people }: Cast, caller: Person | undefined) => {
    const secret = new Secret();
    const body = { code: TOTP.generate({ secret }), ...(state === 'on' && { currentPassword: password }) };
    if (!caller || caller === people.get('disabled')) return { body };
    const { db, keyring } = server.services;
    const { userId, token } = await signUp(server);
    await db('authenticators').insert({
      user_id: userId,
      sealed_secret: keyring.seal(secret.base32),
      last_step: 0,
      confirmed_at: state === 'on' ? Date.now() : null,
    });
    return { body, token: token() };
  };
}

export const providerExpectations: Record<string, Expectation> = {
  startProviderSignIn: withGoogle,
  finishProviderSignIn: withGoogle,
  // No token stands in for the cookie.
  completeSignIn: { allowed: [], otherwise: 401, call: () => ({ body: { code: '123456' } }) },
  listIdentities: { allowed: signedIn },
  unlinkIdentity: {
    allowed: ['owner admin'],
    unseen: signedIn,
    async call({ server, owner: { userId, email } }) {
      const id = newId();
      await server.services
        .db('identities')
        .insert({ id, user_id: userId, issuer: 'https://login.example.test/', subject: id, email, created_at: 0 });
      return { path: { id } };
    },
  },
  getTwoStep: { allowed: signedIn },
  setUpTwoStep: {
    allowed: members,
    conflicting: ['unadmitted'],
    call: () => ({ body: { currentPassword: password } }),
  },
  turnOnTwoStep: { allowed: signedIn, call: withAuthenticator('unconfirmed') },
  turnOffTwoStep: { allowed: signedIn, call: withAuthenticator('on') },
  regenerateRecoveryCodes: { allowed: signedIn, call: withAuthenticator('on') },
};
