import type { ReactElement } from 'react';
import { Navigate, Outlet, useLocation, useSearchParams } from 'react-router';
import { useSession } from '../lib/session';
import { loginPath, returnPath } from './return-path';

export function RequireSignIn(): ReactElement {
  const { user } = useSession();
  const { pathname, search } = useLocation();
  return user ? <Outlet /> : <Navigate to={loginPath(pathname + search)} replace />;
}

export function RequireVisitor(): ReactElement {
  const { user } = useSession();
  const [params] = useSearchParams();
  return user ? <Navigate to={returnPath(params.get('next'))} replace /> : <Outlet />;
}
