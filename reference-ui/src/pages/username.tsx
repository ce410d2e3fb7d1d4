import type { ReactElement } from 'react';
import { Navigate } from 'react-router';
import { AuthLayout } from '../features/auth/auth-layout';
import { NotYou } from '../features/auth/not-you';
import { UsernameForm } from '../features/auth/username-form';
import { useAskedPage } from '../lib/asked-page';
import { useCurrentUser } from '../lib/session';

export default function UsernamePage(): ReactElement {
  const { email, username } = useCurrentUser();
  const asked = useAskedPage();
  if (username) return <Navigate to={asked} replace />;
  return (
    <AuthLayout title="Welcome to Licet" lead="One last step: choose a username. You can change it later.">
      <UsernameForm submitLabel="Create" />
      <NotYou email={email} />
    </AuthLayout>
  );
}
