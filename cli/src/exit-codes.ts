export const exitCodes = {
  ok: 0,
  /** The server refused, a check or some files failed, or the answer to a question was no. */
  failed: 1,
  /** The command line or a file that it names is wrong, or a confirmation is missing. */
  usage: 2,
  /** No token, or one that the server does not accept. */
  unauthenticated: 3,
  /** No Licet server answers at the address. */
  unreachable: 4,
  /** Ctrl-C, as shells report it. */
  interrupted: 130,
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
