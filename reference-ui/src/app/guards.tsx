import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation, useSearchParams } from 'react-router';
import { useSession } from '../lib/session';
import { loginPath, returnPath } from './return-path';

export function RequireSignIn(): ReactElement {
  const { user, hasSignedOut } = useSession();
  const { pathname, search } = useLocation();
  if (user) return <Outlet />;
  // Whoever logs in after a logout may be someone else, who should not land on this page.
  return <Navigate to={hasSignedOut ? '/login' : loginPath(pathname + search)} replace />;
}

export function RequireVisitor(): ReactElement {
  const { user } = useSession();
  const [params] = useSearchParams();
  return user ? <Navigate to={returnPath(params.get('next'))} replace /> : <Outlet />;
}
