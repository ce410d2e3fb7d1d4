import { Strategy } from 'passport-google-oauth20';
import {
  type Attempt,
  type Client,
  pkceChallenge,
  readClaims,
  SCOPE,
  type SignInProvider,
  TIMEOUT_SECONDS,
} from './provider';

/** As much of a request as the strategy reads. */
interface Authenticator {
  authenticate(request: { query: object }, options: object): void;
}

/** `testUrl` stands in for Google, with `/authorize`, `/token` and `/userinfo` under it. */
export function googleProvider({ clientId, clientSecret }: Client, testUrl?: string): SignInProvider {
  const base = testUrl?.replace(/\/$/, '');
  const endpoints = base && {
    authorizationURL: `${base}/authorize`,
    tokenURL: `${base}/token`,
    userProfileURL: `${base}/userinfo`,
  };

  /** Resolves to where the strategy redirects or, given a code, to the profile that it reads. */
  function run(attempt: Attempt, query: { code?: string }): Promise<unknown> {
    const strategy = new Strategy(
      { clientID: clientId, clientSecret, callbackURL: attempt.callbackUrl, ...endpoints },
      (_accessToken, _refreshToken, profile, done) => done(null, profile._json),
    );
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('Google did not answer in time.')), TIMEOUT_SECONDS * 1000).unref();
      const authenticator: Authenticator = Object.assign(strategy, {
        // The strategy's own PKCE needs a server-side session, so these two hooks carry ours.
        authorizationParams: () => ({ prompt: 'select_account', ...pkceChallenge(attempt) }),
        tokenParams: () => ({ code_verifier: attempt.verifier }),
        redirect: resolve,
        success: resolve,
        error: reject,
        fail: () => reject(new Error('Google refused the sign-in.')),
      });
      authenticator.authenticate({ query }, { scope: SCOPE, state: attempt.state });
    });
  }

  return {
    id: 'google',
    label: 'Google',
    issuer: 'https://accounts.google.com/',
    description: base ? `Google (played by ${base})` : 'Google',
    authorizationUrl: async (attempt) => String(await run(attempt, {})),
    identify: async (attempt, { code }) => readClaims(await run(attempt, { code })),
  };
}
