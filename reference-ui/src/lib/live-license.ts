import type { License } from '@licet/sdk';

export function isLive({ status }: Pick<License, 'status'>): boolean {
  return status === 'Tentative' || status === 'Active';
}
