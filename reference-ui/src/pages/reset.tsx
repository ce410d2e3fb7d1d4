import type { Acknowledgement, EmailAddressInput } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router';
import { AddressForm } from '../features/auth/address-form';
import { AuthLayout } from '../features/auth/auth-layout';
import { BackToLogin } from '../features/auth/back-to-login';
import { NewPasswordForm } from '../features/auth/new-password-form';
import { useAskedPage } from '../lib/asked-page';
import { detour, rememberAskedPage, takeAskedPage } from '../lib/return-path';
import { isAdmitted, useSession } from '../lib/session';
import { toast } from '../ui/toast';

export default function ResetPage(): ReactElement {
  const { user } = useSession();
  const asked = useAskedPage();
  const [params] = useSearchParams();
  const token = params.get('token');
  if (token) return <ChoosePassword key={token} token={token} />;
  if (user && isAdmitted(user)) return <Navigate to={asked} replace />;
  return <RequestLink title="Reset your password" lead="We will mail you a link to choose a new one." />;
}

function RequestLink({ title, lead }: { title: string; lead: string }): ReactElement {
  const licet = useLicet();
  const asked = useAskedPage();

  function send(input: EmailAddressInput): Promise<Acknowledgement> {
    rememberAskedPage(asked);
    return licet.auth.requestPasswordReset(input);
  }

  return (
    <AuthLayout title={title} lead={lead}>
      <AddressForm submitLabel="Send reset email" send={send} />
      <BackToLogin />
    </AuthLayout>
  );
}

function ChoosePassword({ token }: { token: string }): ReactElement {
  const { user, reloadUser } = useSession();
  const navigate = useNavigate();
  const [isSpent, setSpent] = useState(false);

  async function goToLogin(): Promise<void> {
    toast.success('Your password is set', { message: 'You can log in now.', duration: 5000 });
    // The reset has ended this browser's login too, unless that is someone else's.
    if (user) await reloadUser();
    await navigate(detour('/login', takeAskedPage()), { replace: true });
  }

  if (isSpent) {
    return (
      <RequestLink title="This link no longer works" lead="It has expired or was already used. Ask for a new one." />
    );
  }
  return (
    <AuthLayout title="Choose a new password" lead="This signs you out on every device.">
      <NewPasswordForm token={token} onSet={goToLogin} onSpent={() => setSpent(true)} />
      <BackToLogin />
    </AuthLayout>
  );
}
