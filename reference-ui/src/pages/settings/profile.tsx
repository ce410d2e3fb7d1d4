import type { ReactElement } from 'react';
import { EmailCard } from '../../features/auth/email-card';
import { NameCard } from '../../features/auth/name-card';
import { UsernameCard } from '../../features/auth/username-card';

export default function ProfileSettings(): ReactElement {
  return (
    <>
      <NameCard />
      <UsernameCard />
      <EmailCard />
    </>
  );
}
