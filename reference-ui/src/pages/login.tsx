import type { Credentials } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { AdmissionScreen } from '../features/auth/admission-screen';
import { AuthLayout } from '../features/auth/auth-layout';
import { BackToLogin } from '../features/auth/back-to-login';
import { LoginForm } from '../features/auth/login-form';
import { VerificationBanner } from '../features/auth/verification-banner';
import { CodeForm } from '../features/sign-in/code-form';
import { ProviderButtons } from '../features/sign-in/provider-buttons';
import { ProviderFailure } from '../features/sign-in/provider-failure';
import { useAskedPage } from '../lib/asked-page';
import { detour } from '../lib/return-path';
import { useSession } from '../lib/session';
import { Notice } from '../ui/notice';

export default function LoginPage(): ReactElement {
  // The guard has led an admitted user on, so this one still lacks a verified address or a seat.
  const { user } = useSession();
  const [params] = useSearchParams();
  const asked = useAskedPage();
  const [credentials, setCredentials] = useState<Credentials>();
  if (user?.emailVerified) return <AdmissionScreen user={user} />;

  if (credentials ?? params.get('step') === 'code') {
    return (
      <AuthLayout title="Enter your code" lead="This account has two-step sign-in.">
        <CodeForm credentials={credentials} />
        <BackToLogin onClick={() => setCredentials(undefined)} />
      </AuthLayout>
    );
  }

  const mustVerify = user !== undefined || params.has('verify');
  return (
    <AuthLayout title="Log in" lead="Your assets, projects and licenses are waiting.">
      {mustVerify && <VerificationBanner email={user?.email} />}
      {!mustVerify && params.has('register') && (
        <Notice tone="success" title="Thanks for signing up">
          Check your email for a link to verify your address, then log in.
        </Notice>
      )}
      <ProviderFailure />
      <LoginForm onCodeNeeded={setCredentials} />
      <ProviderButtons />
      <div className="grid gap-2 text-muted">
        <Link to={detour('/reset', asked)} className="link w-fit">
          Forgot your password?
        </Link>
        <p>
          New here?{' '}
          <Link to={detour('/register', asked)} className="link">
            Create an account
          </Link>{' '}
          or{' '}
          <Link to="/waitlist" className="link">
            join the waitlist
          </Link>
        </p>
      </div>
    </AuthLayout>
  );
}
