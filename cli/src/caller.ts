import type { ApiKey, CurrentUser, Licet } from '@licet/sdk';

/** Who the server takes us for. An API key is told nothing of its maker's personal account. */
export function describeCaller(licet: Licet): Promise<CurrentUser | ApiKey> {
  return process.env.LICET_TOKEN?.trim().startsWith('licet_') ? licet.apiKeys.current() : licet.account.me();
}
