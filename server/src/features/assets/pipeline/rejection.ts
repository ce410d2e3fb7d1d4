import type { Schema } from '../../../platform/api';

/** A fault in the file itself. Any other error is ours, and is retried. */
export class FileRejection extends Error {
  constructor(
    readonly reason: Schema<'RejectionReason'>,
    /** Completes a sentence that begins with the file's name. */
    predicate: string,
    /** The name of what the scanner found, as opposed to a file that it could not see. */
    readonly malware?: string,
  ) {
    super(predicate);
  }
}
