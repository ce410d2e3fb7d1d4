import type { Credentials, CurrentUser, AccountPermission, Session as IssuedSession } from '@licet/sdk';
import { createContext, useContext } from 'react';

/** Other tabs follow each change of the session. */
export interface SessionActions {
  signIn: (credentials: Credentials) => Promise<void>;
  signOut: () => Promise<void>;
  /** When the server has ended the login already. */
  forgetSession: () => void;
  /** Until the function that it gives is called, a login that ends only lapses: the user stays, and their calls wait. */
  holdPage: () => () => void;
  /** Takes over the session that any call answered with. */
  adoptSession: (session: IssuedSession) => void;
  /** After a change to the user, their membership or the account that they act as. */
  reloadUser: () => Promise<void>;
  /** Drops all cached queries, and starts the page afresh as that account. */
  switchAccount: (accountId: string) => Promise<void>;
}

export interface Session extends SessionActions {
  /** Absent for a visitor. */
  user: CurrentUser | undefined;
  /** True after the person logged out, as opposed to a login that ended by itself. */
  hasSignedOut: boolean;
  /** True while a held page waits for its user to log in again. */
  hasLapsed: boolean;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('useSession needs a SessionGate above it.');
  return session;
}

/** For screens behind the sign-in guard. `account` is the user or organization that they act as. */
export function useCurrentUser(): CurrentUser {
  const { user } = useSession();
  if (!user) throw new Error('useCurrentUser needs a signed-in route.');
  return user;
}

export function isAdmitted(user: CurrentUser): boolean {
  return user.emailVerified && user.claims.role !== undefined;
}

/** For creating things. What can be done to an existing resource is in its `allowedActions`. */
export function usePermission(permission: AccountPermission): boolean {
  return useCurrentUser().permissions.includes(permission);
}
