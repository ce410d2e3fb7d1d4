export const exitCodes = {
  ok: 0,
  /** The server refused the request, or some of the files failed. */
  failed: 1,
  /** The command line is wrong, or a confirmation is missing. */
  usage: 2,
  /** No token, or one that the server does not accept. */
  unauthenticated: 3,
  /** No Licet server answers at the address. */
  unreachable: 4,
} as const;

/** A failure whose message says what to do, so it is printed as one line. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly kind: Exclude<keyof typeof exitCodes, 'ok'> = 'failed',
  ) {
    super(message);
  }
}
