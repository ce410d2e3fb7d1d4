import { LicetError } from '@licet/sdk';

/** Expired, used, or mangled on its way, as opposed to a failure that another try might get past. */
export function isSpentLink(error: unknown): boolean {
  return error instanceof LicetError && error.errors.some(({ pointer }) => pointer === '/token');
}
