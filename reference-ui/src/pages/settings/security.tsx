import type { ReactElement } from 'react';
import { DevicesCard } from '../../features/auth/devices-card';
import { PasswordCard } from '../../features/auth/password-card';

export default function SecuritySettings(): ReactElement {
  return (
    <>
      <PasswordCard />
      <DevicesCard />
    </>
  );
}
