import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../src/platform/clock';
import { foundStudio, joinStudio, password, signIn, signUp, signUpUnverified, visitor } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const me = (token: string) => fetch(`${server.origin}/api/me`, { headers: { authorization: `Bearer ${token}` } });

async function post(path: string, init: { cookie?: string; body?: object; token?: string }) {
  const response = await fetch(`${server.origin}/api/auth/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie: init.cookie ?? '', authorization: `Bearer ${init.token}` },
    body: JSON.stringify(init.body),
  });
  const [setCookie = ''] = response.headers.getSetCookie();
  const token = response.status === 200 ? (await response.json()).accessToken : undefined;
  return { status: response.status, setCookie, cookie: setCookie.split(';')[0], token };
}

const browserLogin = async () => post('login', { body: { email: (await signUp(server)).email, password } });

describe('signing up and in', () => {
  test('an address is one account whatever its case and surrounding spaces', async () => {
    const { auth } = visitor(server);
    await auth.register({ email: 'Ann@Example.com ', password });
    await auth.register({ email: 'ann@example.com', password: 'another password' });

    expect((await auth.login({ email: 'ann@example.com', password })).user.email).toBe('ann@example.com');
    expect(await refusedWith(auth.login({ email: 'ann@example.com', password: 'another password' }))).toBe(
      '401 invalid-credentials',
    );
  });

  test('nothing tells a known address from an unknown one', async () => {
    const { auth } = visitor(server);
    const { email } = await signUp(server);
    expect(await auth.register({ email, password })).toEqual(
      await auth.register({ email: 'new@example.test', password }),
    );

    const known = await refusal(auth.login({ email, password: 'wrong' }));
    const unknown = await refusal(auth.login({ email: 'nobody@example.test', password: 'wrong' }));
    expect([known.status, known.message]).toEqual([401, 'Incorrect email or password']);
    expect([unknown.status, unknown.message]).toEqual([known.status, known.message]);
  });

  test('a malformed address or a short password is named', async () => {
    const { auth } = visitor(server);
    expect(await refusedField(auth.register({ email: 'not an address', password }))).toBe('/email');
    expect(await refusedField(auth.register({ email: 'short@example.test', password: 'short' }))).toBe('/password');
  });

  test('passwords are stored as argon2id hashes, which no answer holds', async () => {
    const person = await signUpUnverified(server);
    const user = await server.services.db('users').where({ id: person.userId }).first();
    expect(user?.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(JSON.stringify(await visitor(server).auth.login({ email: person.email, password }))).not.toContain('argon2');
  });

  test('a disabled account is told so, but only with the right password', async () => {
    const { email, userId } = await signUp(server);
    await server.services.db('accounts').where({ id: userId }).update({ disabled_at: Date.now() });
    expect(await refusedWith(visitor(server).auth.login({ email, password }))).toBe('403 account-disabled');
    expect(await refusedWith(visitor(server).auth.login({ email, password: 'wrong' }))).toBe('401 invalid-credentials');
  });
});

describe('tokens', () => {
  test('a token survives a restart and lasts 15 minutes', async () => {
    const { token } = await browserLogin();
    await server.restart();
    server.advanceClock(14 * MINUTE);
    expect((await me(token)).status).toBe(200);
    server.advanceClock(MINUTE + 1000);
    expect((await me(token)).status).toBe(401);
  });

  test('an altered or unsigned token is refused', async () => {
    const { token } = await browserLogin();
    const [header, claims, signature] = token.split('.');
    const encode = (value: object) => Buffer.from(JSON.stringify(value)).toString('base64url');
    const altered = encode({ ...JSON.parse(Buffer.from(claims, 'base64url').toString()), exp: 4e9 });
    for (const bad of ['nonsense', `${header}.${altered}.${signature}`, `${encode({ alg: 'none' })}.${claims}.`]) {
      expect((await me(bad)).status).toBe(401);
    }
  });

  test('the refresh cookie is hidden from scripts and other sites, and is replaced on each use', async () => {
    const first = await browserLogin();
    expect(first.setCookie).toMatch(/Path=\/api\/auth;.*HttpOnly; SameSite=Strict/);
    const second = await post('refresh', { cookie: first.cookie });
    expect(second.cookie).not.toBe(first.cookie);
    expect((await me(second.token)).status).toBe(200);
  });

  test('using a refresh cookie twice ends that login', async () => {
    const first = await browserLogin();
    const second = await post('refresh', { cookie: first.cookie });
    expect((await post('refresh', { cookie: first.cookie })).status).toBe(401);
    expect((await post('refresh', { cookie: second.cookie })).status).toBe(401);
    expect((await me(second.token)).status).toBe(401);
  });

  test('signing out stops the token and the cookie at once', async () => {
    const { token, cookie } = await browserLogin();
    expect((await post('logout', { token })).status).toBe(204);
    expect((await me(token)).status).toBe(401);
    expect((await post('refresh', { cookie })).status).toBe(401);
  });

  test('a login ends after 30 idle days', async () => {
    const { cookie } = await browserLogin();
    server.advanceClock(30 * DAY);
    expect((await post('refresh', { cookie })).status).toBe(401);
  });
});

describe('organizations', () => {
  test('its founder is its admin and acts as it', async () => {
    const admin = await foundStudio(server, '  Glasshouse Studio ');
    expect(await admin.account.get()).toMatchObject({
      account: { type: 'Organization', displayName: 'Glasshouse Studio' },
      claims: { organization: admin.accountId },
      membership: { role: 'admin' },
    });
  });

  test('a token for the organization stops with the membership', async () => {
    const member = await joinStudio(server, await foundStudio(server), 'manager');
    await server.services.db('memberships').where({ user_id: member.userId }).delete();
    expect((await me(member.token())).status).toBe(401);
    expect((await signIn(server, member.email)).accountId).toBe(member.userId);
  });
});
