import { errorCode } from '../../platform/error-code';

export type OutboundFailure = 'refused' | 'unreachable' | 'timeout' | 'too-large';

/** Its message is fit to show to the user who gave the address. */
export class OutboundError extends Error {
  constructor(
    readonly failure: OutboundFailure,
    message: string,
  ) {
    super(message);
  }
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'The server refused the connection.',
  ECONNRESET: 'The server closed the connection before it had answered.',
  EHOSTUNREACH: 'The server could not be reached.',
  ENETUNREACH: 'The server could not be reached.',
  EPROTO: 'The server does not speak TLS on this port.',
  CERT_HAS_EXPIRED: "The server's certificate has expired.",
  DEPTH_ZERO_SELF_SIGNED_CERT: "The server's certificate is self-signed.",
  ERR_TLS_CERT_ALTNAME_INVALID: "The server's certificate is for another name.",
};

/** Node's own messages name addresses on our side of the network, so only the code is passed on. */
export function connectionFailure(error: unknown): OutboundError {
  if (error instanceof OutboundError) return error;
  const code = errorCode(error);
  return new OutboundError('unreachable', CAUSES[code] ?? `The request failed${code && ` (${code})`}.`);
}
