import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { useAskedPage } from '../lib/asked-page';
import { detour } from '../lib/return-path';
import { isAdmitted, useSession } from '../lib/session';

const USERNAME_PAGE = '/username';

/** The way in has three steps: logging in, being verified and admitted, and choosing a username. */
export function RequireSignIn(): ReactElement {
  const { user, hasSignedOut } = useSession();
  const { pathname, search, hash } = useLocation();
  const asked = pathname + search + hash;

  // Whoever logs in after a logout may be someone else, who should not land on this page.
  if (!user) return <Navigate to={hasSignedOut ? '/login' : detour('/login', asked)} replace />;
  if (!isAdmitted(user)) return <Navigate to={detour('/login?verify', asked)} replace />;
  if (!user.username && pathname !== USERNAME_PAGE) return <Navigate to={detour(USERNAME_PAGE, asked)} replace />;
  return <Outlet />;
}

/** Someone who is not admitted yet counts as a visitor, unless they are on their way to the invite that admits them. */
export function RequireVisitor(): ReactElement {
  const { user } = useSession();
  const asked = useAskedPage();
  const mayGoOn = user && (isAdmitted(user) || asked.startsWith('/invite?'));
  return mayGoOn ? <Navigate to={asked} replace /> : <Outlet />;
}
