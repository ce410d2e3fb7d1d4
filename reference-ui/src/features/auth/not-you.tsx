import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useSession } from '../../lib/session';
import { reportFailure } from '../../ui/toast';

/** The way out of a screen that has no user menu. */
export function NotYou({ email }: { email: string }): ReactElement {
  const { signOut } = useSession();

  function logOut(): void {
    signOut().catch(reportFailure('You are still logged in'));
  }

  return (
    <p className="wrap-anywhere text-muted">
      Logged in as {email}.{' '}
      <span className="whitespace-nowrap">
        Not you?{' '}
        <Button className="link cursor-pointer" onPress={logOut}>
          Log out
        </Button>
      </span>
    </p>
  );
}
