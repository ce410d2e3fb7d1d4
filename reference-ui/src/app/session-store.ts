import { createLicet, LicetError, type CurrentUser, type Licet, type Session } from '@licet/sdk';
import type { SessionActions } from '../lib/session';
import { createCookieLock } from './cookie-lock';

export type SessionState =
  | { status: 'restoring' }
  | { status: 'unreachable'; error: unknown }
  | { status: 'known'; user: CurrentUser | undefined; hasSignedOut: boolean; hasLapsed: boolean };

export interface SessionStore {
  /** Each identity has its own, so that a call begun by one is never sent again as the next. */
  getClient: () => Licet;
  getState: () => SessionState;
  subscribe: (listener: () => void) => () => void;
  restore: () => Promise<void>;
  actions: SessionActions;
}

const baseUrl = location.origin;
const isUnauthenticated = (error: unknown): boolean => error instanceof LicetError && error.status === 401;

/** The access token lives only here, in memory. The httpOnly cookie brings it back after a reload. */
export function createSessionStore(onIdentityChange: () => void): SessionStore {
  let session: Session | undefined;
  let state: SessionState = { status: 'restoring' };
  let client = createScreenClient();
  let isPageHeld = false;
  const listeners = new Set<() => void>();
  const oneTabAtATime = createCookieLock();
  const otherTabs = new BroadcastChannel('licet-session');

  // A refresh spends the cookie, so its answer must reach the browser even if the page is left meanwhile.
  const { auth } = createLicet({
    baseUrl,
    token: () => session?.accessToken,
    refreshToken: () => refresh().then(() => session?.accessToken),
    fetch: (url, init) => fetch(url, { ...init, keepalive: true }),
  });

  const hasLapsed = (): boolean => state.status === 'known' && state.hasLapsed;

  /** While the login has lapsed, its calls wait for the person to log in again. */
  function createScreenClient(): Licet {
    const own = createLicet({ baseUrl, token, refreshToken: () => refresh().then(token) });
    async function token(): Promise<string | undefined> {
      while (hasLapsed()) await nextChange();
      return own === client ? session?.accessToken : undefined;
    }
    return own;
  }

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function nextChange(): Promise<void> {
    return new Promise((resolve) => {
      const unsubscribe = subscribe(() => {
        unsubscribe();
        resolve();
      });
    });
  }

  function publish(next: SessionState): void {
    state = next;
    listeners.forEach((listener) => listener());
  }

  function adopt(next: Session | undefined, { hasSignedOut = false } = {}): void {
    const isSomeoneElse = next?.user.uid !== session?.user.uid || next?.user.account.id !== session?.user.account.id;
    if (session && isSomeoneElse) {
      client = createScreenClient();
      onIdentityChange();
    }
    session = next;
    publish({ status: 'known', user: next?.user, hasSignedOut, hasLapsed: false });
  }

  /** A new login acts as the organization, but the held page may be the personal account's. */
  async function asHeldAccount(next: Session): Promise<Session> {
    const held = hasLapsed() ? session?.user : undefined;
    if (held?.uid !== next.user.uid || held.account.id === next.user.account.id) return next;
    try {
      return await createLicet({ baseUrl, token: next.accessToken }).auth.switchAccount({ accountId: held.account.id });
    } catch (error) {
      // They have left that organization meanwhile.
      if (error instanceof LicetError && error.status === 404) return next;
      throw error;
    }
  }

  async function refresh(): Promise<void> {
    try {
      adopt(await oneTabAtATime(() => auth.refresh().then(asHeldAccount)));
    } catch (error) {
      if (!isUnauthenticated(error)) throw error;
      if (session && isPageHeld) publish({ status: 'known', user: session.user, hasSignedOut: false, hasLapsed: true });
      else if (session ?? state.status !== 'known') adopt(undefined);
    }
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
    if (!hasLapsed()) otherTabs.postMessage('changed');
  }

  async function signOut(): Promise<void> {
    try {
      await auth.logout();
    } catch (error) {
      if (!isUnauthenticated(error)) throw error;
    }
    forgetSession();
  }

  function forgetSession(): void {
    adopt(undefined, { hasSignedOut: true });
    otherTabs.postMessage('signed-out');
  }

  function holdPage(): () => void {
    isPageHeld = true;
    return () => {
      isPageHeld = false;
      if (hasLapsed()) adopt(undefined);
    };
  }

  const actions: SessionActions = {
    signIn: async (credentials) => adoptSession(await oneTabAtATime(() => auth.login(credentials).then(asHeldAccount))),
    switchAccount: async (accountId) => adoptSession(await client.auth.switchAccount({ accountId })),
    adoptSession,
    forgetSession,
    holdPage,
    reloadUser,
    signOut,
  };

  otherTabs.onmessage = ({ data }) =>
    data === 'signed-out' ? adopt(undefined, { hasSignedOut: true }) : void restore();
  return { getClient: () => client, getState: () => state, subscribe, restore, actions };
}
