import type { LiveEvent } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useSession } from '../../lib/session';
import { createRefresher } from './refresher';
import { useAssetToasts } from './use-asset-toasts';

/** These can change the role or the organization that the session shows. */
const CHANGES_STANDING = /^(organization\.|account\.role_changed)/;

/** Keeps the screen fresh from the tab's one stream of events. */
export function useLiveUpdates(): void {
  const licet = useLicet();
  const queryClient = useQueryClient();
  const { reloadUser } = useSession();
  const showToast = useAssetToasts();

  // If this fails, the next request that the server refuses brings the session up to date.
  const checkSession = useEffectEvent(() => void reloadUser().catch(() => undefined));
  const react = useEffectEvent((event: LiveEvent) => {
    showToast(event);
    if (CHANGES_STANDING.test(event.type)) checkSession();
  });

  useEffect(() => {
    const refresh = createRefresher(queryClient);
    let connection: AbortController | undefined;
    let after: number | undefined;

    function onOpen(position: number): void {
      // The bell may have been counted just before the stream's starting point.
      if (after === undefined) refresh('notifications.changed');
      after = position;
    }

    async function listen(signal: AbortSignal): Promise<void> {
      for await (const event of licet.events.stream({ after, signal, onOpen })) {
        after = event.position;
        refresh(event.type);
        react(event);
      }
    }

    // Over HTTP/1.1 all tabs share six connections, so a hidden tab gives its own back and catches up later.
    function followVisibility(): void {
      connection?.abort();
      if (document.hidden) return;
      connection = new AbortController();
      listen(connection.signal).catch(() => checkSession());
    }

    followVisibility();
    document.addEventListener('visibilitychange', followVisibility);
    return () => {
      document.removeEventListener('visibilitychange', followVisibility);
      connection?.abort();
    };
  }, [licet, queryClient]);
}
