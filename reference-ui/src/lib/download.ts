import type { SignedLink } from '@licet/sdk';

/** Saves the file behind a signed link. A new window would meet the pop-up blocker, since the link arrives after the click. */
export function download({ url, filename }: Pick<SignedLink, 'url' | 'filename'>): void {
  const anchor = document.createElement('a');
  anchor.href = url;
  anchor.download = filename;
  anchor.click();
}
