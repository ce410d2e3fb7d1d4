import type { ApiRequest, Transport } from './options';

/** Every generated operation calls this. The transport travels with the call, so that clients share nothing. */
export function send<Result>(path: string, call: ApiRequest & { transport?: Transport }): Promise<Result> {
  const { transport, ...request } = call;
  // The generator cannot make the argument required.
  if (!transport) throw new TypeError(`${path} was called without a client.`);
  return transport<Result>(path, request);
}
