import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { AddressForm } from '../features/auth/address-form';
import { AuthLayout } from '../features/auth/auth-layout';
import { BackToLogin } from '../features/auth/back-to-login';

export default function WaitlistPage(): ReactElement {
  const licet = useLicet();
  return (
    <AuthLayout title="Join the waitlist" lead="Leave your address, and we will mail you when there is a seat for you.">
      <AddressForm submitLabel="Join the waitlist" send={licet.admission.joinWaitlist} />
      <BackToLogin />
    </AuthLayout>
  );
}
