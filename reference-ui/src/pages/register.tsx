import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { AuthLayout } from '../features/auth/auth-layout';
import { RegisterForm } from '../features/auth/register-form';

export default function RegisterPage(): ReactElement {
  const { search } = useLocation();
  const navigate = useNavigate();

  function goToLogin(): void {
    const params = new URLSearchParams(search);
    params.set('register', 'true');
    void navigate({ pathname: '/login', search: params.toString() });
  }

  return (
    <AuthLayout title="Create an account" lead="Publish your own work, or license someone else’s.">
      <RegisterForm onRegistered={goToLogin} />
      <p className="text-muted">
        Already have an account?{' '}
        <Link to={{ pathname: '/login', search }} className="link">
          Back to login
        </Link>
      </p>
    </AuthLayout>
  );
}
