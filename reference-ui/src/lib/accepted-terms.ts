import type { License } from '@licet/sdk';

/** Whether one of the license's assets was accepted under this revision of these terms of service. */
export function hasAccepted(license: License, id: string, revision: number): boolean {
  return license.assets.some(({ termsOfService }) => termsOfService.id === id && termsOfService.revision === revision);
}
