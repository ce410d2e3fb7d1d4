import type { Session } from '@licet/sdk';

/**
 * Tabs share one cookie, and sending it twice ends the login.
 * Pages served over plain HTTP have no Web Locks, so there only this tab's calls take turns.
 */
export function createCookieLock(): (work: () => Promise<Session>) => Promise<Session> {
  let last: Promise<unknown> = Promise.resolve();
  return async (work) => {
    if ('locks' in navigator) return await navigator.locks.request('licet-session', work);
    const turn = last.then(work, work);
    last = turn;
    return turn;
  };
}
