import { createLicet, LicetError, type CurrentUser, type Licet, type Session } from '@licet/sdk';
import type { SessionActions } from '../lib/session';

type SessionState =
  | { status: 'restoring' }
  | { status: 'unreachable'; error: unknown }
  | { status: 'known'; user: CurrentUser | undefined; hasSignedOut: boolean };

export interface SessionStore {
  client: Licet;
  getState: () => SessionState;
  subscribe: (listener: () => void) => () => void;
  restore: () => Promise<void>;
  actions: SessionActions;
}

const isUnauthenticated = (error: unknown): boolean => error instanceof LicetError && error.status === 401;

/** The access token lives only here, in memory. The httpOnly cookie brings it back after a reload. */
export function createSessionStore(onIdentityChange: () => void): SessionStore {
  let session: Session | undefined;
  let state: SessionState = { status: 'restoring' };
  const listeners = new Set<() => void>();
  const oneTabAtATime = createCookieLock();
  const otherTabs = new BroadcastChannel('licet-session');

  const client = createLicet({ baseUrl: location.origin, token: () => session?.accessToken, refreshToken: refresh });
  // A refresh spends the cookie, so its answer must reach the browser even if the page is left meanwhile.
  const lastingClient = createLicet({
    baseUrl: location.origin,
    fetch: (url, init) => fetch(url, { ...init, keepalive: true }),
  });

  function publish(next: SessionState): void {
    state = next;
    listeners.forEach((listener) => listener());
  }

  function adopt(next: Session | undefined, { hasSignedOut = false } = {}): void {
    const isSomeoneElse = next?.user.uid !== session?.user.uid || next?.user.account.id !== session?.user.account.id;
    if (session && isSomeoneElse) onIdentityChange();
    session = next;
    publish({ status: 'known', user: next?.user, hasSignedOut });
  }

  async function refresh(): Promise<string | undefined> {
    try {
      adopt(await oneTabAtATime(() => lastingClient.auth.refresh()));
    } catch (error) {
      if (!isUnauthenticated(error)) throw error;
      adopt(undefined);
    }
    return session?.accessToken;
  }

  async function restore(): Promise<void> {
    try {
      await refresh();
    } catch (error) {
      if (state.status !== 'known') publish({ status: 'unreachable', error });
    }
  }

  function adoptSession(next: Session): void {
    adopt(next);
    otherTabs.postMessage('changed');
  }

  async function reloadUser(): Promise<void> {
    await refresh();
    otherTabs.postMessage('changed');
  }

  async function signOut(): Promise<void> {
    try {
      await client.auth.logout();
    } catch (error) {
      if (!isUnauthenticated(error)) throw error;
    }
    forgetSession();
  }

  function forgetSession(): void {
    adopt(undefined, { hasSignedOut: true });
    otherTabs.postMessage('changed');
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  const actions: SessionActions = {
    signIn: async (credentials) => adoptSession(await oneTabAtATime(() => client.auth.login(credentials))),
    switchAccount: async (accountId) => adoptSession(await client.auth.switchAccount({ accountId })),
    adoptSession,
    forgetSession,
    reloadUser,
    signOut,
  };

  otherTabs.onmessage = () => void restore();
  return { client, getState: () => state, subscribe, restore, actions };
}

/**
 * Tabs share one cookie, and sending it twice ends the login.
 * Pages served over plain HTTP have no Web Locks, so there only this tab's calls take turns.
 */
function createCookieLock(): (work: () => Promise<Session>) => Promise<Session> {
  let last: Promise<unknown> = Promise.resolve();
  return async (work) => {
    if ('locks' in navigator) return await navigator.locks.request('licet-session', work);
    const turn = last.then(work, work);
    last = turn;
    return turn;
  };
}
