import type { SignInProvider } from '../../adapters/sign-in/provider';
import type { Schema } from '../../platform/api';
import type { Handler, Redirect } from '../../platform/handler';
import { matchesHash, newSecret, sha256 } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { limitRate, networkOf } from '../../platform/rate-limits';
import { assertOwnPage, type BrowserRequest } from '../accounts/refresh-cookie';
import { startSession } from '../accounts/sessions';
import { hasTwoStep, passSecondStep } from '../two-step/codes';
import { attemptCookie, firstStepCookie } from './cookies';
import { findOrLinkIdentity } from './link-identity';

/** Printable ASCII without a backslash, which browsers read as a slash, and short enough for a cookie. */
const LOCAL_PATH = /^\/\w[!-[\]-~]{0,1000}$/;

export const startProviderSignIn: Handler<'startProviderSignIn'> = async (request) => {
  const provider = findProvider(request, request.path.provider);
  const next = LOCAL_PATH.exec(request.query.next ?? '')?.[0];
  return orLoginPage(request, next, async () => {
    const secrets = { state: newSecret(), nonce: newSecret(), verifier: newSecret() };
    const redirectTo = await provider.authorizationUrl({ ...secrets, callbackUrl: callbackUrl(request, provider) });
    attemptCookie.set(request, { ...secrets, provider: provider.id, next });
    return { redirectTo };
  });
};

export const finishProviderSignIn: Handler<'finishProviderSignIn'> = async (request) => {
  const provider = findProvider(request, request.path.provider);
  const { code, state = '', iss, error } = request.query;
  const attempt = attemptCookie.read(request);
  if (attempt?.provider !== provider.id || !matchesHash(state, sha256(attempt.state))) {
    return failure('expired', attempt?.next);
  }
  attemptCookie.clear(request);
  const { next } = attempt;
  if (error === 'access_denied') return failure('denied', next);

  return orLoginPage(request, next, async () => {
    if (error || !code) throw new Error(`The provider answered ${error ?? 'without a code'}.`);
    const claims = await provider.identify({ ...attempt, callbackUrl: callbackUrl(request, provider) }, { code, iss });
    const identity = await findOrLinkIdentity(request, provider, claims);
    if (!identity) return failure('unverified-address', next);
    if (await hasTwoStep(request.db, identity.user_id)) {
      firstStepCookie.set(request, { identityId: identity.id });
      return loginPage({ step: 'code' }, next);
    }
    await startSession(request, identity.user_id);
    return { redirectTo: next ?? '/home' };
  });
};

export const completeSignIn: Handler<'completeSignIn'> = async (request) => {
  assertOwnPage(request);
  const firstStep = firstStepCookie.read(request);
  const identity = firstStep && (await request.db('identities').where({ id: firstStep.identityId }).first());
  if (!identity) throw new Problem('unauthenticated', 'This sign-in took too long. Go back and start again.');
  await passSecondStep(request, identity.user_id, request.body.code);
  firstStepCookie.clear(request);
  return startSession(request, identity.user_id);
};

function findProvider({ signInProviders }: BrowserRequest, id: string): SignInProvider {
  const provider = signInProviders.find((offered) => offered.id === id);
  if (!provider) throw new Problem('not-found', 'Unknown provider');
  return provider;
}

function callbackUrl({ origin }: BrowserRequest, { id }: SignInProvider): string {
  return `${origin}/api/auth/providers/${id}/callback`;
}

/** A person is looking at these answers, so no failure may end on a page of JSON. */
async function orLoginPage(
  request: BrowserRequest,
  next: string | undefined,
  step: () => Promise<Redirect>,
): Promise<Redirect> {
  try {
    await limitRate(request, [['login', networkOf(request.http.address)]]);
    return await step();
  } catch (error) {
    const code = error instanceof Problem ? error.code : undefined;
    if (code === 'rate-limited' || code === 'account-disabled') return failure(code, next);
    request.log.warn({ reason: reasonOf(error) }, 'A sign-in with a provider failed');
    return failure('provider-failed', next);
  }
}

/** Words only, because the libraries' errors carry the tokens that they refused. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return 'unknown';
  const oauthCode = 'error' in error && typeof error.error === 'string' ? ` (${error.error})` : '';
  return error.message + oauthCode + (error.cause instanceof Error ? `: ${reasonOf(error.cause)}` : '');
}

function failure(error: Schema<'SignInFailure'>, next: string | undefined): Redirect {
  return loginPage({ error }, next);
}

function loginPage(parameters: Record<string, string>, next: string | undefined): Redirect {
  return { redirectTo: `/login?${new URLSearchParams({ ...parameters, ...(next && { next }) }).toString()}` };
}
