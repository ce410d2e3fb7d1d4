import { isDatabaseAway } from './database/failures';
import { errorCode } from './error-code';

export type Part = 'database' | 'file store' | 'disk space' | 'malware scanner';

const OUT_OF_SPACE = ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'ER_RECORD_FILE_FULL', 'ER_DISK_FULL', 'ER_DISK_FULL_NOWAIT'];
/** A disk that has failed or been made read-only, or a network share that has gone. */
const DISK_FAULTS = ['EIO', 'EROFS', 'ESTALE'];

/** A part cannot be reached, which says nothing about the work that needed it. Callers get 503, and jobs wait. */
export class Outage extends Error {
  constructor(
    readonly part: Part,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The part whose outage caused this error, if one did. */
export function missingPart(error: unknown): Part | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof Outage) return error.part;
  if (OUT_OF_SPACE.includes(errorCode(error))) return 'disk space';
  if (DISK_FAULTS.includes(errorCode(error))) return 'file store';
  return isDatabaseAway(error) ? 'database' : missingPart(error.cause);
}

/** Whether a write failed because the disk or the store's quota is full. */
export function isOutOfSpace(error: unknown): boolean {
  return missingPart(error) === 'disk space';
}
