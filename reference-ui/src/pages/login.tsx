import type { ReactElement } from 'react';
import { Link, useLocation, useSearchParams } from 'react-router';
import { AuthLayout } from '../features/auth/auth-layout';
import { LoginForm } from '../features/auth/login-form';
import { Notice } from '../ui/notice';

export default function LoginPage(): ReactElement {
  const { search } = useLocation();
  const [params] = useSearchParams();
  return (
    <AuthLayout title="Log in" lead="Your assets, projects and licenses are waiting.">
      {params.has('register') && <Notice tone="success">Thanks for signing up. Log in to get started.</Notice>}
      <LoginForm />
      <p className="text-muted">
        New here?{' '}
        <Link to={{ pathname: '/register', search }} className="link">
          Create an account
        </Link>
      </p>
    </AuthLayout>
  );
}
