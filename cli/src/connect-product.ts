import { LicetError } from '@licet/sdk';
import { createTraceClient, type TraceClient } from '@licet/sdk/trace';
import { serverOf } from './connect';
import { CliError } from './exit-codes';
import { fetchFromLicet } from './fetch-from-licet';
import type { GlobalOptions } from './options';

/** A client for the trace key in the environment. As an argument, its secret would show in `ps` and in the history. */
export async function connectAsProduct(options: GlobalOptions): Promise<TraceClient> {
  const clientId = process.env.LICET_CLIENT_ID?.trim();
  const clientSecret = process.env.LICET_CLIENT_SECRET?.trim();
  if (!clientId || !clientSecret) {
    const advice = 'Set LICET_CLIENT_ID and LICET_CLIENT_SECRET to a trace key. "licet keys create" makes one.';
    throw new CliError(advice, 'unauthenticated');
  }
  return createTraceClient({ baseUrl: await serverOf(options), clientId, clientSecret, fetch: fetchFromLicet });
}

/** Says what to do when the server refuses the trace key. */
export function explainRefusedKey(error: unknown): never {
  if (!(error instanceof LicetError && error.status === 401)) throw error;
  throw new CliError(`${error.message} Check LICET_CLIENT_ID and LICET_CLIENT_SECRET.`, 'unauthenticated');
}
