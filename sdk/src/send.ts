import type { ApiRequest, Transport } from './options';

type Call = ApiRequest & { transport?: Transport };

/** Every generated operation calls this. The transport travels with the call, so that clients share nothing. */
export function send<Result>(path: string, call: Call): Promise<Result> {
  const { transport, ...request } = call;
  // The generator cannot make the argument required.
  if (!transport) throw new TypeError(`${path} was called without a client.`);
  return transport<Result>(path, request);
}

/** In place of `send`, for an operation that the contract marks `x-long-running`. */
export function sendLongRunning<Result>(path: string, call: Call): Promise<Result> {
  return send(path, { ...call, isLongRunning: true });
}
