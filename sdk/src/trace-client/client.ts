import type { Entitlement, OfflineGrant, TraceEvent, TraceReceipt } from '../../generated/models';
import * as operations from '../../generated/operations';
import type { ClientOptions, RequestOptions } from '../options';
import { createTransport } from '../transport';
import { type BufferOptions, createBuffer, type EventBuffer } from './buffer';
import { tradedTokens } from './tokens';

const EVENTS_PER_REQUEST = 1000;
const ASSETS_PER_REQUEST = 100;

export interface TraceClientOptions extends Omit<ClientOptions, 'token' | 'refreshToken'>, BufferOptions {
  /** From the project's trace key. Undefined, as from an unset variable, throws. */
  clientId: string | undefined;
  /** Keep it on your servers. Never ship it inside a product. Undefined, as from an unset variable, throws. */
  clientSecret: string | undefined;
}

/** One call may take several requests, so it cannot take one idempotency key. Event ids do that job. */
export type TraceRequestOptions = Omit<RequestOptions, 'idempotencyKey'>;

export interface TraceClient extends EventBuffer {
  /** What the project may use now: these assets, or by default all that were licensed to it. Never cached. */
  listEntitlements(assetIds?: string[], options?: TraceRequestOptions): Promise<Entitlement[]>;
  /** The same verdicts, with a signed `grant` for each entitled asset. Your product checks it with `verifyGrant`. */
  listGrants(assetIds?: string[], options?: TraceRequestOptions): Promise<OfflineGrant[]>;
  /**
   * Reports any number of events, and resolves once they are stored. Each id counts once, so after a failure it is
   * safe to report them all again. Events that the server did not take are listed in `rejected`.
   */
  report(events: TraceEvent[], options?: TraceRequestOptions): Promise<TraceReceipt>;
}

/** Makes a client for a creator's servers. It gets and renews its own tokens from the trace key. */
export function createTraceClient(settings: TraceClientOptions): TraceClient {
  // A secret that is read from a file ends in a line break.
  const [clientId, clientSecret] = [settings.clientId, settings.clientSecret].map((value) => value?.trim());
  if (!clientId || !clientSecret) {
    throw new TypeError(`${clientId ? 'clientSecret' : 'clientId'} is missing. It comes with the project's trace key.`);
  }
  const transport = createTransport(settings, tradedTokens(createTransport(settings), clientId, clientSecret));

  async function listEntitlements(assetIds?: string[], options?: TraceRequestOptions): Promise<Entitlement[]> {
    let verdicts: Entitlement[] = [];
    for (const assetId of assetIds !== undefined ? batches(assetIds, ASSETS_PER_REQUEST) : [undefined]) {
      verdicts = verdicts.concat((await operations.listEntitlements({ assetId }, { ...options, transport })).results);
    }
    return verdicts;
  }

  async function listGrants(assetIds?: string[], options?: TraceRequestOptions): Promise<OfflineGrant[]> {
    const asked = assetIds ?? (await listEntitlements(undefined, options)).map(({ assetId }) => assetId);
    const verdicts: OfflineGrant[] = [];
    for (const assetId of batches(asked, ASSETS_PER_REQUEST)) {
      verdicts.push(...(await operations.listGrants({ assetId }, { ...options, transport })).results);
    }
    return verdicts;
  }

  async function report(events: TraceEvent[], options?: TraceRequestOptions): Promise<TraceReceipt> {
    const total: TraceReceipt = { accepted: 0, duplicates: 0, rejected: [] };
    for (const batch of batches(events, EVENTS_PER_REQUEST)) {
      const receipt = await operations.reportTraceEvents({ events: batch }, { ...options, transport });
      total.accepted += receipt.accepted;
      total.duplicates += receipt.duplicates;
      total.rejected.push(...receipt.rejected);
    }
    return total;
  }

  return {
    listEntitlements,
    listGrants,
    report,
    ...createBuffer((events, signal) => report(events, { signal }), settings),
  };
}

function* batches<Item>(items: Item[], size: number): Generator<Item[]> {
  // In plain JavaScript, one bare event would pass for none, and one bare id for every asset.
  if (!Array.isArray(items)) throw new TypeError('Pass an array, even for one event or one asset id.');
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
