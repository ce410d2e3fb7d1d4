import type { License } from '@licet/sdk';

/** Live events bring the news at once. This bounds the wait when they cannot get through. */
export function refreshInterval(licenses: readonly License[]): number {
  return licenses.some(({ blockchain }) => blockchain?.status === 'Pending') ? 10_000 : 30_000;
}
