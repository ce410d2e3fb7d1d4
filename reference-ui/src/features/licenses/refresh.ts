import type { License } from '@licet/sdk';

/** Quick while a record waits for the chain. Otherwise often enough to notice the other party's steps. */
export function refreshInterval(licenses: readonly License[]): number {
  return licenses.some(({ blockchain }) => blockchain?.status === 'Pending') ? 2000 : 30_000;
}
