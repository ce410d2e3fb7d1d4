import { useLicet } from '@licet/sdk/react';
import { useCallback, useEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { detour, takeAskedPage } from '../../lib/return-path';
import { useSession } from '../../lib/session';

/** Sends the token once, however often the page renders. Success takes it out of the address, so a reload is safe too. */
export function useVerification(token: string): { error: unknown; retry: () => void } {
  const licet = useLicet();
  const navigate = useNavigate();
  const { user, reloadUser } = useSession();
  const [error, setError] = useState<unknown>();
  const sent = useRef<string>(undefined);
  const isSignedIn = user !== undefined;

  const verify = useCallback(async (): Promise<void> => {
    await licet.auth.verifyEmail({ token });
    // The address is verified even if this fails.
    if (isSignedIn) await reloadUser().catch(() => undefined);
    await navigate(detour('/verify?done', takeAskedPage()), { replace: true });
  }, [licet, token, isSignedIn, reloadUser, navigate]);

  useEffect(() => {
    if (sent.current === token) return;
    sent.current = token;
    verify().catch(setError);
  }, [token, verify]);

  function retry(): void {
    setError(undefined);
    verify().catch(setError);
  }

  return { error, retry };
}
