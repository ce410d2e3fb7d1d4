import type { Readable } from 'node:stream';
import { errorCode } from '../../platform/error-code';
import { Outage } from '../../platform/outages';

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
  /** Every object, in no particular order. */
  keys(): AsyncIterable<string>;
  /** Removes what a crash left of writes, for a store that keeps it outside the temporary folder. */
  removeUnfinished?(begunBefore: number): Promise<void>;
  /** Rejects, saying what to mend, unless the store can be reached. */
  check(): Promise<void>;
  close?(): void;
}

/** The store did not answer, or refused us. Unlike a missing object, it may pass by itself. */
export class StorageUnavailable extends Outage {
  override readonly name = 'StorageUnavailable';
  readonly code = 'STORAGE_UNAVAILABLE';

  constructor(message: string, options?: ErrorOptions) {
    super('file store', message, options);
  }
}

const KEY = /^([a-z]+)\/([\w-][\w.-]*)$/;

export const isKey = (text: string): boolean => KEY.test(text);

export function splitKey(key: string): [kind: string, name: string] {
  const [, kind, name] = KEY.exec(key) ?? [];
  if (!kind || !name) throw new Error(`Not a storage key: ${key}`);
  return [kind, name];
}

/** Whether the store answered that it has no such object. */
export function isMissingObject(error: unknown): boolean {
  return errorCode(error) === 'ENOENT';
}
