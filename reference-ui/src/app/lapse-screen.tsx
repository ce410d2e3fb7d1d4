import { Suspense, useEffect, type ReactElement } from 'react';
import { Dialog, Modal } from 'react-aria-components';
import { useSession } from '../lib/session';
import { lazyPart } from '../ui/lazy-part';
import { Splash } from './session-gate';

const LogInAgain = lazyPart(async () => ({ default: (await import('./log-in-again')).LogInAgain }));

/** When the login ends, the page stays as it is, out of sight, until the same person is back. */
export function LapseScreen(): ReactElement {
  const { hasLapsed, holdPage } = useSession();
  useEffect(() => holdPage(), [holdPage]);

  return (
    <Modal isOpen={hasLapsed} isKeyboardDismissDisabled className="lapse-screen">
      <Dialog aria-label="Log in again" className="outline-none">
        <Suspense fallback={<Splash />}>
          <LogInAgain />
        </Suspense>
      </Dialog>
    </Modal>
  );
}
