import type { License, LicenseAction } from '@licet/sdk';

/** A button's props for an action: nothing if the viewer is not offered it, and the reason if it must wait. */
export function offered(license: License, action: LicenseAction): { unavailable?: string } | undefined {
  if (license.allowedActions.includes(action)) return {};
  const blocked = license.blockedActions.find((candidate) => candidate.action === action);
  return blocked && { unavailable: blocked.reason };
}
