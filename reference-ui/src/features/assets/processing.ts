import type { Asset } from '@licet/sdk';

/** Live events bring the news at once. This bounds the wait when they cannot get through. */
const POLL_MS = 10_000;

function isBeingChecked({ status, media }: Asset): boolean {
  return status === 'Pending' || media.some((file) => file.status === 'Pending');
}

/** How soon to ask again about assets that the server is still working on, if there are any. */
export function pollInterval(assets: readonly Asset[]): number | false {
  if (assets.some((asset) => isBeingChecked(asset) || asset.previews.isBeingMarked)) return POLL_MS;
  return assets.some(({ status, blockchain }) => status === 'Published' && !blockchain?.summary) && POLL_MS;
}
