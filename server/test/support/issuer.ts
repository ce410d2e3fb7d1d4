import { randomUUID } from 'node:crypto';
import { createLicet } from '@licet/sdk';
import { OAuth2Server } from 'oauth2-mock-server';
import type { TestServer } from './server';

export const newClaims = (email = `${randomUUID()}@example.test`) => ({
  sub: randomUUID(),
  email,
  email_verified: true,
});

/** Plays both Google and an OpenID Connect issuer, and vouches for whoever is in `claims`. */
export async function startIssuer() {
  const mock = new OAuth2Server();
  await mock.issuer.keys.generate('RS256');
  await mock.start(0, '127.0.0.1');
  const url = (mock.issuer.url = `http://127.0.0.1:${mock.address().port}`);
  const claims: Record<string, unknown> = {};
  const issuer = {
    mock,
    claims,
    settings: {
      GOOGLE_CLIENT_ID: 'licet',
      GOOGLE_CLIENT_SECRET: 'a test secret',
      GOOGLE_TEST_URL: url,
      OIDC_ISSUER: url,
      OIDC_CLIENT_ID: 'licet',
      OIDC_CLIENT_SECRET: 'a test secret',
      OIDC_LABEL: 'Northlight SSO',
    },
  };
  mock.service.on('beforeTokenSigning', ({ payload }) => Object.assign(payload, issuer.claims));
  mock.service.on('beforeUserinfo', (response) => (response.body = issuer.claims));
  return issuer;
}

/** Keeps cookies, and takes redirects one at a time. */
export function newBrowser(server: TestServer) {
  const cookies = new Map<string, string>();
  const fetchWithCookies: typeof fetch = async (url, init) => {
    const headers = new Headers(init?.headers);
    headers.set('cookie', [...cookies].map((pair) => pair.join('=')).join('; '));
    const response = await fetch(url, { ...init, headers, redirect: 'manual' });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(/[=;]/);
      cookies.set(name, value);
    }
    return response;
  };
  const { auth } = createLicet({ baseUrl: server.origin, fetch: fetchWithCookies });
  const visit = async (address: string) => {
    const response = await fetchWithCookies(new URL(address, server.origin));
    const body = await response.text();
    return response.headers.get('location') ?? body;
  };
  const start = (provider: string, next = '/home') =>
    visit(`/api/auth/providers/${provider}?${new URLSearchParams({ next })}`);
  /** Resolves to the address that the provider sends the browser back to. */
  const goToProvider = async (provider: string, next?: string) => visit(await start(provider, next));

  return {
    auth,
    visit,
    start,
    goToProvider,
    /** Resolves to the page that it ends on. */
    signIn: async (provider: string, next?: string) => visit(await goToProvider(provider, next)),
    api: async () => createLicet({ baseUrl: server.origin, token: (await auth.refresh()).accessToken }),
  };
}
