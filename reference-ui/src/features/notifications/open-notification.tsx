import { useLicet } from '@licet/sdk/react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useCurrentUser, useSession } from '../../lib/session';
import { ErrorState, LoadingState } from '../../ui/states';
import { toast } from '../../ui/toast';

/** Marks a notification as read and goes on to its subject, as the account that it concerns. */
export function OpenNotification({ id }: { id: string }): ReactElement {
  const licet = useLicet();
  const user = useCurrentUser();
  const { switchAccount } = useSession();
  const navigate = useNavigate();
  const [failure, setFailure] = useState<{ error: unknown }>();

  const open = useEffectEvent(async (signal: AbortSignal) => {
    const { account, path } = await licet.notifications.markRead(id, { signal });
    if (account.id === user.account.id) return navigate(path, { replace: true });
    // The switch starts this page afresh, and it then takes the line above.
    await switchAccount(account.id);
    toast.info(`Switched to ${account.id === user.uid ? 'your personal account' : account.displayName}`);
  });

  useEffect(() => {
    const leaving = new AbortController();
    open(leaving.signal).catch((error: unknown) => leaving.signal.aborted || setFailure({ error }));
    return () => leaving.abort();
  }, []);

  return failure ? <ErrorState title="This notification cannot be opened" error={failure.error} /> : <LoadingState />;
}
