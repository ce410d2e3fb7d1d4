import type { Entitlement, TraceEvent, TraceReceipt } from '../generated/models';
import { createTraceToken, listEntitlements, reportEvents } from '../generated/operations';
import type { ClientOptions, RequestOptions } from './options';
import { createTransport } from './transport';

export type { Entitlement, TraceEvent, TraceReceipt };
export { LicetConnectionError, LicetError, type LicetErrorCode } from './errors';

const EVENTS_PER_REQUEST = 1000;
const ASSETS_PER_REQUEST = 100;

export interface TraceOptions extends Omit<ClientOptions, 'token' | 'refreshToken'> {
  clientId: string;
  /** Keep it on your servers. Never ship it inside a product. */
  clientSecret: string;
}

/** One call may take several requests, so it cannot take one idempotency key. Event ids do that job. */
export type TraceCallOptions = Omit<RequestOptions, 'idempotencyKey'>;

export interface TraceClient {
  /** What the project may use now: these assets, or by default all that were licensed to it. Never cached. */
  entitlements(assetIds?: string[], options?: TraceCallOptions): Promise<Entitlement[]>;
  /**
   * Reports any number of events, and resolves once they are stored. Each id counts once, so after a failure it is
   * safe to report them all again. Events that the server did not take are listed in `rejected`.
   */
  report(events: TraceEvent[], options?: TraceCallOptions): Promise<TraceReceipt>;
}

/** Makes a client for a creator's product. It gets and renews its own tokens from the trace key. */
export function createTraceClient({ clientId, clientSecret, ...client }: TraceOptions): TraceClient {
  const transport = createTransport({ ...client, token: () => token ?? renewToken(), refreshToken: renewToken });
  let token: Promise<string> | undefined;

  function renewToken(): Promise<string> {
    const grant = { grant_type: 'client_credentials', client_id: clientId, client_secret: clientSecret };
    token = createTraceToken(grant, { transport }).then(
      (answer) => answer.access_token,
      (error: unknown) => {
        // Forget the failure, so that the next call asks again.
        token = undefined;
        throw error;
      },
    );
    return token;
  }

  return {
    async entitlements(assetIds, options): Promise<Entitlement[]> {
      const verdicts: Entitlement[] = [];
      for (const assetId of assetIds ? batches(assetIds, ASSETS_PER_REQUEST) : [undefined]) {
        verdicts.push(...(await listEntitlements({ assetId }, { ...options, transport })).results);
      }
      return verdicts;
    },

    async report(events, options): Promise<TraceReceipt> {
      const total: TraceReceipt = { accepted: 0, duplicates: 0, rejected: [] };
      for (const batch of batches(events, EVENTS_PER_REQUEST)) {
        const receipt = await reportEvents({ events: batch }, { ...options, transport });
        total.accepted += receipt.accepted;
        total.duplicates += receipt.duplicates;
        total.rejected.push(...receipt.rejected);
      }
      return total;
    },
  };
}

function* batches<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
