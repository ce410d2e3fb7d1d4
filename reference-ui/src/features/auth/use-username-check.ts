import { LicetError } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useEffect, useState } from 'react';

const PAUSE_MS = 400;

export type UsernameCheck = { status: 'idle' | 'checking' | 'available' } | { status: 'taken'; message: string };

function refusal(error: unknown): UsernameCheck {
  const reason = error instanceof LicetError && error.status === 400 && error.message;
  return { status: 'taken', message: reason || 'unexpected error validating username, please try again.' };
}

/** Asks the server once typing pauses. An answer counts only for the text that it was asked about. */
export function useUsernameCheck(username: string): UsernameCheck {
  const licet = useLicet();
  const [answer, setAnswer] = useState<{ username: string; check: UsernameCheck }>();

  useEffect(() => {
    if (!username) return;
    let isCurrent = true;
    const timer = setTimeout(() => {
      void licet.account
        .validateUsername({ username })
        .then((): UsernameCheck => ({ status: 'available' }), refusal)
        .then((check) => isCurrent && setAnswer({ username, check }));
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [licet, username]);

  if (!username) return { status: 'idle' };
  return answer?.username === username ? answer.check : { status: 'checking' };
}
