import { createTraceToken } from '../../generated/operations';
import type { Transport } from '../options';
import type { Tokens } from '../tokens';

/** Renewing early saves sending a large batch only to have it refused. */
const SHARE_OF_LIFETIME_USED = 0.9;

interface Trade {
  token: Promise<string>;
  waiters: number;
  unwanted: AbortController;
}

/** Tokens for one trace key. Calls that need one at the same time share one trade, which ends if they all give up. */
export function tradedTokens(transport: Transport, client_id: string, client_secret: string): Tokens {
  let held: { token: string; renewAt: number } | undefined;
  let trading: Trade | undefined;

  function startTrade(): Trade {
    const unwanted = new AbortController();
    const grant = { grant_type: 'client_credentials', client_id, client_secret };
    const token = createTraceToken(grant, { transport, signal: unwanted.signal }).then((answer) => {
      held = { token: answer.access_token, renewAt: Date.now() + answer.expires_in * 1000 * SHARE_OF_LIFETIME_USED };
      return held.token;
    });
    return { token, waiters: 0, unwanted };
  }

  async function current(signal?: AbortSignal | null): Promise<string> {
    if (held && Date.now() < held.renewAt) return held.token;
    signal?.throwIfAborted();
    const trade = (trading ??= startTrade());
    trade.waiters++;
    try {
      await settledOrAborted(trade.token, signal);
      signal?.throwIfAborted();
      return await trade.token;
    } finally {
      if (--trade.waiters === 0) {
        trading = undefined;
        trade.unwanted.abort();
      }
    }
  }

  return {
    current,
    replace(refused, signal): Promise<string> {
      // A slow call can come back refused after another has renewed the token.
      if (held?.token === refused) held = undefined;
      return current(signal);
    },
  };
}

function settledOrAborted(work: Promise<unknown>, signal: AbortSignal | null | undefined): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    signal?.addEventListener('abort', wake);
    work.then(wake, wake);
  });
}
