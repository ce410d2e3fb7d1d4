import type { Asset } from '@licet/sdk';

const CHECKING_POLL_MS = 1000;
const ANCHORING_POLL_MS = 3000;

export function isBeingChecked({ status, media }: Asset): boolean {
  return status === 'Pending' || media.some((file) => file.status === 'Pending');
}

/** How soon to ask again about assets that the server is still working on, if there are any. */
export function pollInterval(assets: readonly Asset[]): number | false {
  if (assets.some(isBeingChecked)) return CHECKING_POLL_MS;
  return assets.some(({ status, blockchain }) => status === 'Published' && !blockchain?.summary) && ANCHORING_POLL_MS;
}
