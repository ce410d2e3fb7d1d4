import { createTraceToken } from '../../generated/operations';
import type { Transport } from '../options';
import type { Tokens } from '../tokens';

/** Renewing early saves sending a large batch only to have it refused. */
const SHARE_OF_LIFETIME_USED = 0.9;

/** Tokens for one trace key. Calls that need one at the same time share one trade. */
export function tradedTokens(transport: Transport, client_id: string, client_secret: string): Tokens {
  let held: { token: string; renewAt: number } | undefined;
  let trading: Promise<string> | undefined;

  async function trade(): Promise<string> {
    const grant = { grant_type: 'client_credentials', client_id, client_secret };
    const { access_token: token, expires_in } = await createTraceToken(grant, { transport });
    held = { token, renewAt: Date.now() + expires_in * 1000 * SHARE_OF_LIFETIME_USED };
    return token;
  }

  function current(): Promise<string> {
    if (held && Date.now() < held.renewAt) return Promise.resolve(held.token);
    return (trading ??= trade().finally(() => (trading = undefined)));
  }

  return {
    current,
    replace(refused): Promise<string> {
      // A slow call can come back refused after another has renewed the token.
      if (held?.token === refused) held = undefined;
      return current();
    },
  };
}
