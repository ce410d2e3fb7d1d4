import type { Credentials } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { AuthLayout } from '../features/auth/auth-layout';
import { LoginForm } from '../features/auth/login-form';
import { useReloadOnReturn } from '../features/auth/use-reload-on-return';
import { CodeForm } from '../features/sign-in/code-form';
import { ProviderButtons } from '../features/sign-in/provider-buttons';
import { useCurrentUser, useSession } from '../lib/session';

/** Whatever would leave this page opens in a new tab, whose login this one then takes over. */
export function LogInAgain(): ReactElement {
  const { email } = useCurrentUser();
  const { forgetSession } = useSession();
  const [credentials, setCredentials] = useState<Credentials>();
  useReloadOnReturn();

  return (
    <AuthLayout title="Log in again" lead="Your login has ended. The page is as you left it, with all that you typed.">
      {credentials ? <CodeForm credentials={credentials} /> : <LoginForm email={email} onCodeNeeded={setCredentials} />}
      <ProviderButtons target="_blank" />
      <div className="grid gap-2 text-muted">
        <a href="/reset" target="_blank" className="link w-fit">
          Forgot your password?
        </a>
        <p>
          Not you?{' '}
          <Button className="link" onPress={forgetSession}>
            Discard the page and log out
          </Button>
        </p>
      </div>
    </AuthLayout>
  );
}
