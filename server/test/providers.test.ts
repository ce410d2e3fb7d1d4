import { afterAll, describe, expect, test } from 'vitest';
import { readConfig } from '../src/config';
import { MINUTE } from '../src/platform/clock';
import { newBrowser, newClaims, startIssuer } from './support/issuer';
import { mailTo } from './support/mail';
import { password, signIn, signUp, signUpUnverified, visitor } from './support/people';
import { refusedWith } from './support/refusals';
import { answerOf, send } from './support/requests';
import { useServer } from './support/server';
import { turnOnTwoStep } from './support/two-step';

const issuer = await startIssuer();
const server = useServer({ env: issuer.settings });
afterAll(() => issuer.mock.stop());

const failed = (code: string) => `/login?error=${code}&next=%2Fhome`;

async function signInWith(provider: string, claims: Record<string, unknown>, next?: string) {
  issuer.claims = claims;
  const browser = newBrowser(server);
  const page = await browser.signIn(provider, next);
  return { ...browser, page, user: async () => (await browser.auth.refresh()).user };
}

describe.each(['google', 'oidc'])('%s', (provider) => {
  test('makes an admitted account, and knows it again by its subject whatever the address', async () => {
    const claims = { ...newClaims(), name: 'Paper Kite Games' };
    const first = await signInWith(provider, claims, '/assets?q=a%20b&type=Image,Audio');
    expect(first.page).toBe('/assets?q=a%20b&type=Image,Audio');
    const user = await first.user();
    expect(user).toMatchObject({
      email: claims.email,
      displayName: claims.name,
      hasPassword: false,
      claims: { role: 'member' },
    });
    const other = await signUp(server);
    expect(await (await signInWith(provider, { ...claims, email: other.email })).user()).toMatchObject({
      uid: user.uid,
    });
  });

  test('links to an account by a verified address only, and tells its owner', async () => {
    const person = await signUp(server);
    for (const email_verified of [false, 'false', undefined]) {
      const refused = await signInWith(provider, { ...newClaims(person.email), email_verified });
      expect(refused.page).toBe(failed('unverified-address'));
      expect(await refusedWith(refused.user())).toBe('401 unauthenticated');
    }
    const linked = await signInWith(provider, newClaims(person.email.toUpperCase()));
    expect(await linked.user()).toMatchObject({ uid: person.userId, hasPassword: true });
    expect(await mailTo(server, person.email)).toMatchObject([
      { subject: expect.stringContaining('You can now log in') },
    ]);
  });

  test('signs in only the browser that started, with its state, once and in time', async () => {
    issuer.claims = newClaims();
    const [browser, other] = [newBrowser(server), newBrowser(server)];
    const callback = await browser.goToProvider(provider);
    expect(await other.visit(callback)).toBe('/login?error=expired');
    expect(await browser.visit(callback.replace('state=', 'state=x'))).toBe(failed('expired'));
    expect(await browser.visit(`${callback}&scope=email+https://example.test/profile&authuser=0`)).toBe('/home');
    expect(await browser.visit(callback)).toBe('/login?error=expired');

    const late = await other.goToProvider(provider);
    server.advanceClock(11 * MINUTE);
    expect(await other.visit(late)).toBe('/login?error=expired');
  });

  test("refuses a code that was given for another browser's PKCE challenge", async () => {
    const [browser, other] = [newBrowser(server), newBrowser(server)];
    const callback = new URL(await browser.goToProvider(provider));
    callback.searchParams.set('code', new URL(await other.goToProvider(provider)).searchParams.get('code') ?? '');
    expect(await browser.visit(callback.href)).toBe(failed('provider-failed'));
  });

  test('says so when the person declines', async () => {
    const browser = newBrowser(server);
    expect(
      await browser.visit((await browser.goToProvider(provider)).replace(/code=[^&]+/, 'error=access_denied')),
    ).toBe(failed('denied'));
  });
});

test('an ID token must carry our nonce', async () => {
  issuer.claims = { ...newClaims(), nonce: 'another' };
  const browser = newBrowser(server);
  expect(await browser.signIn('oidc')).toBe(failed('provider-failed'));
});

test('the same subject at another issuer is another person', async () => {
  const claims = newClaims();
  const first = await (await signInWith('google', claims)).user();
  expect((await (await signInWith('oidc', { ...newClaims(), sub: claims.sub })).user()).uid).not.toBe(first.uid);
});

test.each(['//example.test', 'https://example.test', '/\\example.test', '/\t/example.test'])(
  'the return path %j leads home',
  async (next) => expect((await signInWith('google', newClaims(), next)).page).toBe('/home'),
);

test('whoever signed up with an address and never verified it keeps no way in', async () => {
  const stranger = await signUpUnverified(server);
  await server.services
    .db('authenticators')
    .insert({ user_id: stranger.userId, sealed_secret: '', last_step: 0, confirmed_at: 1 });
  const owner = await signInWith('oidc', newClaims(stranger.email));
  expect(await owner.user()).toMatchObject({
    uid: stranger.userId,
    emailVerified: true,
    hasPassword: false,
    twoStepEnabled: false,
  });
  expect(await answerOf(send(server, stranger, '/me'))).toMatchObject({ status: 401 });
  expect(await refusedWith(signIn(server, stranger.email))).toBe('401 invalid-credentials');
});

test('a provider neither admits beyond the seat limit nor lets a disabled account in', async () => {
  const { db } = server.services;
  const claims = newClaims();
  await db('options').where({ name: 'seatLimit' }).update({ value: '0' });
  const user = await (await signInWith('oidc', claims)).user();
  await db('options').where({ name: 'seatLimit' }).update({ value: 'null' });
  expect(user.claims.role).toBeUndefined();

  await db('accounts').where({ id: user.uid }).update({ disabled_at: 1 });
  for (const provider of ['oidc', 'google'])
    expect((await signInWith(provider, claims)).page).toBe(failed('account-disabled'));
  expect(await db('identities').where({ user_id: user.uid })).toHaveLength(1);
});

test('with two-step sign-in on, a provider is only the first step', async () => {
  const person = await signUp(server);
  const { nextCode } = await turnOnTwoStep(server, person);
  const { page, user, auth } = await signInWith('google', newClaims(person.email), '/projects');
  expect(page).toBe('/login?step=code&next=%2Fprojects');
  expect(await refusedWith(user())).toBe('401 unauthenticated');
  expect(await refusedWith(auth.completeSignIn({ code: 'guess' }))).toBe('401 invalid-credentials');
  expect(await refusedWith(visitor(server).auth.completeSignIn({ code: nextCode() }))).toBe('401 unauthenticated');
  await auth.completeSignIn({ code: nextCode() });
  expect(await user()).toMatchObject({ uid: person.userId });
});

test('a provider can be unlinked unless it is the only way in', async () => {
  const claims = newClaims();
  await signInWith('google', claims);
  const { account } = await (await signInWith('oidc', claims)).api();
  const [google, oidc] = (await account.listIdentities()).results;
  expect([google.label, oidc.label]).toEqual(['Google', 'Northlight SSO']);
  await account.unlinkIdentity(google.id);
  expect(await account.listIdentities()).toMatchObject({ results: [{ id: oidc.id, canUnlink: false }] });
  expect(await refusedWith(account.unlinkIdentity(oidc.id))).toBe('409 wrong-state');
  await account.changePassword({ newPassword: password });
  await account.unlinkIdentity(oidc.id);
  expect((await account.listIdentities()).results).toEqual([]);
});

test('settings that are incomplete or unencrypted are named', () => {
  expect(() => readConfig({ GOOGLE_CLIENT_ID: 'licet' }, false)).toThrow('GOOGLE_CLIENT_SECRET must be set');
  expect(() => readConfig({ ...issuer.settings, OIDC_ISSUER: 'http://login.example.test' }, false)).toThrow(
    'OIDC_ISSUER must use https',
  );
});

test('a provider without settings is unknown, and one that is failing does not stop the start', async () => {
  const { url } = issuer.mock.issuer;
  await server.restart({ GOOGLE_CLIENT_ID: '', GOOGLE_CLIENT_SECRET: '' });
  expect(await answerOf(send(server, undefined, '/configuration'))).toMatchObject({
    signInProviders: [{ id: 'oidc', label: 'Northlight SSO' }],
  });
  expect(await answerOf(send(server, undefined, '/auth/providers/google'))).toMatchObject({
    status: 404,
    message: 'Unknown provider',
  });

  issuer.mock.issuer.url = undefined;
  expect(await newBrowser(server).start('oidc')).toBe(failed('provider-failed'));
  issuer.mock.issuer.url = url;
  expect((await signInWith('oidc', newClaims())).page).toBe('/home');
  await server.restart();
});
