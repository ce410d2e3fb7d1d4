import { LicetError } from './errors';
import type { ClientOptions } from './options';

export interface Tokens {
  current(signal?: AbortSignal | null): Promise<string | undefined>;
  /** A token to use in place of one that the server refused, if there is any. */
  replace(refused: string | undefined, signal?: AbortSignal | null): Promise<string | undefined>;
}

export function createTokens({ token, refreshToken }: ClientOptions): Tokens {
  let refreshed: string | undefined;
  let refreshing: Promise<string | undefined> | undefined;

  async function current(): Promise<string | undefined> {
    return typeof token === 'function' ? token() : (refreshed ?? token);
  }

  async function refresh(): Promise<string | undefined> {
    try {
      refreshed = await refreshToken?.();
      return refreshed;
    } catch (error) {
      // A refused refresh means that the session is over, which the caller's own 401 already says.
      if (error instanceof LicetError && error.status === 401) return undefined;
      throw error;
    }
  }

  async function replace(refused: string | undefined): Promise<string | undefined> {
    if (!refreshToken) return undefined;
    // A slow call can come back refused after another has finished refreshing.
    const latest = await current();
    if (latest !== refused) return latest;
    refreshing ??= refresh().finally(() => (refreshing = undefined));
    return refreshing;
  }

  return { current, replace };
}
