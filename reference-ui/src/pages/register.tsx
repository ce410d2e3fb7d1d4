import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { AuthLayout } from '../features/auth/auth-layout';
import { BackToLogin } from '../features/auth/back-to-login';
import { RegisterForm } from '../features/auth/register-form';
import { ProviderButtons } from '../features/sign-in/provider-buttons';
import { useAskedPage } from '../lib/asked-page';
import { detour, rememberAskedPage } from '../lib/return-path';
import { useSession } from '../lib/session';

export default function RegisterPage(): ReactElement {
  const { user, signOut } = useSession();
  const asked = useAskedPage();
  const navigate = useNavigate();

  async function goToLogin(): Promise<void> {
    rememberAskedPage(asked);
    // Someone who mistyped their address signs up again while still logged in with it.
    if (user) await signOut();
    await navigate(detour('/login?register=true', asked));
  }

  return (
    <AuthLayout title="Create an account" lead="Publish your own work, or license someone else’s.">
      <RegisterForm onRegistered={goToLogin} />
      <ProviderButtons />
      <BackToLogin />
    </AuthLayout>
  );
}
