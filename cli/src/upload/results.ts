import type { KnownAsset } from './entry';
import { titleFor } from './inspect-file';
import type { Match } from './match';
import type { Field } from './problems';

export type Outcome = 'created' | 'updated' | 'unchanged' | 'failed';

export interface UploadResult {
  file: string;
  assetId: string | null;
  title: string;
  outcome: Outcome;
  /** Why it failed. */
  reason?: string;
}

/** How far an entry has come. */
export interface Step extends Match {
  outcome: Outcome;
  /** What an update changed. */
  changed?: string[];
  failure?: { message: string; field?: Field };
}

/** The reason of every entry that a stopped run did not finish. */
export const NOT_DONE = 'The run stopped before this file was done.';

export function fail(step: Step, message: string, field?: Field): void {
  step.outcome = 'failed';
  step.failure = { message, field };
}

export function isBeingChecked({ status, media }: KnownAsset): boolean {
  return status === 'Pending' || media.some((file) => file.status === 'Pending');
}

export function titleOf({ entry, asset }: Match): string {
  return entry.details.title ?? asset?.details.title ?? titleFor(entry.sources[0]?.path ?? '');
}
