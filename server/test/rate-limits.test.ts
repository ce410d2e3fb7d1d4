import { describe, expect, test } from 'vitest';
import { password, signUp } from './support/people';
import { useServer } from './support/server';

const ALLOWED_ORIGIN = 'https://partner.example.test';
const server = useServer({
  env: { LICET_RATE_LIMITS: 'on', LICET_TRUST_PROXY: '1', LICET_CORS_ORIGINS: ALLOWED_ORIGIN },
});

/** The addresses are from the ranges reserved for documentation, and appear in a header only. */
async function post(path: string, body: object | undefined, from: string, headers: Record<string, string> = {}) {
  const isForm = body instanceof URLSearchParams;
  const response = await fetch(`${server.origin}/api${path}`, {
    method: 'POST',
    headers: { 'x-forwarded-for': from, ...(!isForm && { 'content-type': 'application/json' }), ...headers },
    body: isForm ? body : JSON.stringify(body),
  });
  await response.arrayBuffer();
  return response;
}

async function countUntilLimited(send: (attempt: number) => Promise<Response>) {
  for (let attempt = 0; attempt < 100; attempt++) {
    const response = await send(attempt);
    if (response.status !== 429) continue;
    expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
    return attempt;
  }
  return Infinity;
}

describe('rate limits', () => {
  test('wrong passwords are limited for each network, known address or not, and right ones do not count', async () => {
    const { email } = await signUp(server);
    const login = (address: string, secret: string, from: string) =>
      post('/auth/login', { email: address, password: secret }, from);
    for (let count = 0; count < 11; count++) expect((await login(email, password, '192.0.2.1')).status).toBe(200);

    // Only the last entry is the proxy's own word. The rest is whatever the caller sent.
    expect(await countUntilLimited((n) => login(email, 'wrong', `198.51.100.${n}, 192.0.2.1`))).toBe(10);
    expect(await countUntilLimited((n) => login('nobody@example.test', 'wrong', `2001:db8::${n + 1}`))).toBe(10);
    expect((await login(email, password, '192.0.2.1')).status).toBe(429);
    expect((await login(email, password, '192.0.2.2')).status).toBe(200);
  });

  test('mail is limited for each address and each network', async () => {
    expect(
      await countUntilLimited((n) => post('/auth/reset', { email: 'target@example.test' }, `203.0.113.${n}`)),
    ).toBe(5);
    expect(await countUntilLimited((n) => post('/auth/reset', { email: `${n}@example.test` }, '192.0.2.3'))).toBe(30);
  });

  test('sign-ups, mailed tokens and client secrets are limited', async () => {
    expect(
      await countUntilLimited((n) => post('/auth/register', { email: `new${n}@example.test`, password }, '192.0.2.4')),
    ).toBe(30);
    expect(await countUntilLimited((n) => post('/auth/verify', { token: `guess${n}` }, '192.0.2.5'))).toBe(60);
    const grant = new URLSearchParams({ grant_type: 'client_credentials', client_id: 'some', client_secret: 'guess' });
    expect(await countUntilLimited(() => post('/oauth/token', grant, '192.0.2.6'))).toBe(20);
  });

  test('servers that still try an old client secret do not lock out the new one, however many start at once', async () => {
    const creator = await signUp(server);
    const { id: projectId } = await creator.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
    const old = await creator.traceKeys.create({ projectId, environment: 'Launch' });
    const replaced = await creator.traceKeys.replace(old.id, { reason: 'Leaked.' });
    const trade = ({ credentials: { clientId: client_id, clientSecret: client_secret = '' } }: typeof old) =>
      post(
        '/oauth/token',
        new URLSearchParams({ grant_type: 'client_credentials', client_id, client_secret }),
        '192.0.2.7',
      );

    expect(await countUntilLimited(() => trade(old))).toBe(20);
    const answers = await Promise.all(Array.from({ length: 30 }, () => trade(replaced)));
    expect(answers.map(({ status }) => status)).toEqual(Array(30).fill(200));
  });
});

describe('other sites', () => {
  test('only listed origins may read answers, and never with cookies', async () => {
    const preflight = async (origin: string) => {
      const headers = {
        origin,
        'access-control-request-method': 'GET',
        'access-control-request-headers': 'authorization',
      };
      return (await fetch(`${server.origin}/api/me`, { method: 'OPTIONS', headers })).headers;
    };
    const allowed = await preflight(ALLOWED_ORIGIN);
    expect([allowed.get('access-control-allow-origin'), allowed.get('access-control-allow-credentials')]).toEqual([
      ALLOWED_ORIGIN,
      null,
    ]);
    expect((await preflight('https://other.example.test')).get('access-control-allow-origin')).toBeNull();
  });

  test('the refresh cookie is refused from another site, and is not used up by that', async () => {
    const { email } = await signUp(server);
    const [cookie] = (await post('/auth/login', { email, password }, '192.0.2.7')).headers.getSetCookie()[0].split(';');
    const refresh = async (headers: Record<string, string>) =>
      (await post('/auth/refresh', undefined, '192.0.2.7', { cookie, ...headers })).status;

    expect(await refresh({ origin: ALLOWED_ORIGIN })).toBe(403);
    expect(await refresh({ 'sec-fetch-site': 'same-site' })).toBe(403);
    expect(await refresh({ 'sec-fetch-site': 'same-origin', origin: server.origin })).toBe(200);
  });
});

test('without a trusted proxy, X-Forwarded-For counts for nothing', async () => {
  await server.restart({ LICET_TRUST_PROXY: '' });
  const guess = { email: 'nobody@example.test', password: 'wrong' };
  expect(await countUntilLimited((n) => post('/auth/login', guess, `192.0.2.${n}`))).toBe(10);
});
