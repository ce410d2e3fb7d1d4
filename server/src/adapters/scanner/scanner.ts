import type { Readable } from 'node:stream';
import { Outage } from '../../platform/outages';

export type ScanVerdict =
  | { outcome: 'clean' }
  | { outcome: 'infected'; signature: string }
  | { outcome: 'too-large' }
  | { outcome: 'encrypted' }
  | { outcome: 'unscannable'; signature: string };

/** The scanner cannot be reached, which says nothing about the file. */
export class ScannerAway extends Outage {
  constructor(message: string, options?: ErrorOptions) {
    super('malware scanner', message, options);
  }
}

export interface Scanner {
  /** The start-up line. */
  readonly description: string;
  /** The most that it can scan, whatever its settings. */
  readonly maxBytes: number;
  isUp(): Promise<boolean>;
  scan(content: Readable, byteSize: number): Promise<ScanVerdict>;
}
