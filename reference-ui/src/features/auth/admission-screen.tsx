import type { CurrentUser } from '@licet/sdk';
import { useJoinWaitlist } from '@licet/sdk/react';
import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { AuthLayout } from './auth-layout';
import { NotYou } from './not-you';
import { useReloadOnReturn } from './use-reload-on-return';
import { Waiting } from './waiting';

const RETRY_MS = 5000;
const TRIES = 12;

/** For a verified user without a seat. Each check admits them if one has come free, and the guards then lead on. */
export function AdmissionScreen({ user }: { user: CurrentUser }): ReactElement {
  const wasTurnedAway = useAdmissionChecks();
  useReloadOnReturn();
  if (wasTurnedAway || user.onWaitlist) return <FullScreen user={user} />;
  return (
    <AuthLayout title="Verifying your account" lead="This usually takes about 30 seconds.">
      <Waiting>Looking for a seat for you…</Waiting>
      <NotYou email={user.email} />
    </AuthLayout>
  );
}

/** True from the server's first answer, so that nobody sits out a minute for a known result. The checks still go on. */
function useAdmissionChecks(): boolean {
  const { reloadUser } = useSession();
  const [tries, setTries] = useState(0);
  const [hasAnswer, setHasAnswer] = useState(false);

  useEffect(() => {
    if (tries === TRIES) return;
    const timer = setTimeout(() => {
      void Promise.allSettled([reloadUser()]).then(([check]) => {
        if (check.status === 'fulfilled') setHasAnswer(true);
        setTries(tries + 1);
      });
    }, RETRY_MS);
    return () => clearTimeout(timer);
  }, [reloadUser, tries]);

  return hasAnswer || tries === TRIES;
}

function FullScreen({ user: { email, onWaitlist } }: { user: CurrentUser }): ReactElement {
  const join = useJoinWaitlist();
  return (
    <AuthLayout
      title="Well this is awkward... Looks like we're full."
      lead="Your account is ready, but every seat is taken just now."
    >
      {join.error && <Notice tone="danger">{join.error.message}</Notice>}
      {onWaitlist || join.isSuccess ? (
        <Notice tone="success" title="You are on the waitlist">
          We will mail you when there is a seat for you.
        </Notice>
      ) : (
        <Button variant="primary" isPending={join.isPending} onPress={() => join.mutate({ data: { email } })}>
          Join the waitlist
        </Button>
      )}
      <NotYou email={email} />
    </AuthLayout>
  );
}
