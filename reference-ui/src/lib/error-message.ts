import { LicetConnectionError } from '@licet/sdk';

export function errorMessage(error: unknown): string {
  if (error instanceof LicetConnectionError && error.code === 'unreachable') {
    return 'Could not reach the Licet server. Check your connection, then try again.';
  }
  return error instanceof Error && error.message ? error.message : 'No other info available';
}
