import type { Readable } from 'node:stream';
import { errorCode } from '../../platform/error-code';

/** Both ends are included, as in an HTTP Range. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Keys and streams, never paths, so that a store on another machine fits too. */
export interface Storage {
  /** The start-up line. */
  readonly description: string;
  /** All or nothing: once it resolves the object is whole and durable, and if it rejects there is none. */
  write(key: string, content: Readable): Promise<void>;
  read(key: string, range?: ByteRange): Promise<Readable>;
  /** A quicker way than `read` to a local copy, for a store that has one. The copy is only to be read. */
  copyTo?(key: string, localFile: string): Promise<void>;
  size(key: string): Promise<number>;
  /** A key that does not exist is no error. */
  remove(key: string): Promise<void>;
}

/** Whether a write failed because the disk or the store's quota is full. */
export function isOutOfSpace(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'SQLITE_FULL'].includes(errorCode(error));
}
