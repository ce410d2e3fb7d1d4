import type { ApiKey, CurrentUser, Licet } from '@licet/sdk';

export function usesApiKey(): boolean {
  return process.env.LICET_TOKEN?.trim().startsWith('licet_') ?? false;
}

/** Who the server takes us for. An API key is told nothing of its maker's personal account. */
export function describeCaller(licet: Licet): Promise<CurrentUser | ApiKey> {
  return usesApiKey() ? licet.apiKeys.getCurrent() : licet.account.get();
}
