import { LicetConnectionError, LicetError } from '@licet/sdk';
import { usesApiKey } from './caller';
import { CliError, exitCodes } from './exit-codes';
import { print, remark, showProgress, type OutputOptions } from './output';

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'No such file or folder.',
  ENOTDIR: 'No such file or folder.',
  EACCES: 'No permission to read it.',
  EISDIR: 'It is a folder.',
};

/** Why one request or one file failed, in words. */
export function reasonFor(error: unknown): string {
  if (error instanceof LicetError) {
    const unsaid = error.errors.filter(({ message }) => !error.message.includes(message));
    const fields = unsaid.map(({ pointer, message }) => `(${pointer}: ${message})`);
    const request = error.status >= 500 && error.requestId ? [`(request ${error.requestId})`] : [];
    return [error.message, ...fields, ...request].join(' ');
  }
  return error instanceof Error ? error.message : String(error);
}

/** As `reasonFor`, for a line that already names the file. */
export function reasonForFile(error: unknown): string {
  const known = error instanceof Error && 'syscall' in error && 'code' in error && FILE_PROBLEMS[String(error.code)];
  return known || reasonFor(error);
}

/** Adds what to do about the error, and decides the exit code. */
export function explain(error: unknown): CliError {
  if (error instanceof CliError) return error;
  if (error instanceof LicetError && error.cause instanceof CliError) return error.cause;
  if (error instanceof LicetConnectionError || (error instanceof LicetError && error.code === 'unexpected-answer')) {
    return new CliError(`${error.message} Check that it is running, and that LICET_URL is right.`, 'unreachable');
  }
  if (error instanceof LicetError && error.status === 401) {
    if (error.code === 'invalid-credentials') return new CliError(error.message, 'unauthenticated');
    if (usesApiKey()) return new CliError(`${error.message} Set LICET_TOKEN to a valid key.`, 'unauthenticated');
    const advice = process.env.LICET_TOKEN
      ? 'The server refused LICET_TOKEN. Set a valid token, or unset it and run "licet login".'
      : 'Your login has ended. Run "licet login".';
    return new CliError(advice, 'unauthenticated');
  }
  if (error instanceof LicetError && error.code === 'not-admitted') {
    return new CliError(
      'Your account is not admitted yet. Follow the link that was mailed to you, then run "licet login" to see where you stand.',
    );
  }
  return new CliError(reasonFor(error));
}

export function reportFailure(error: unknown, options: OutputOptions): void {
  const { message, kind } = explain(error);
  showProgress('');
  remark(message);
  if (options.json) {
    const cause = error instanceof LicetError ? { code: error.code, requestId: error.requestId } : { code: kind };
    print(options, { error: { ...cause, message } }, () => message);
  }
  process.exitCode = exitCodes[kind];
}
