import type { ReactElement } from 'react';
import { DevicesCard } from '../../features/auth/devices-card';
import { PasswordCard } from '../../features/auth/password-card';
import { ProvidersCard } from '../../features/sign-in/providers-card';
import { TwoStepCard } from '../../features/sign-in/two-step-card';

export default function SecuritySettings(): ReactElement {
  return (
    <>
      <PasswordCard />
      <TwoStepCard />
      <ProvidersCard />
      <DevicesCard />
    </>
  );
}
