// The two things that a person can have searched: an upload, and an address.
import type { Schema } from '../../platform/api';
import type { Context } from '../../platform/handler';
import { missingPart } from '../../platform/outages';
import { type ErrorCode, invalidField, Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { readWebAddress } from '../../platform/web-address';
import { withLocalCopy } from '../files/local-copy';
import { dropUnusedUpload, findUpload } from '../files/uploads';
import type { Visit } from '../web-media/visit-media';
import type { Searched } from './file-match';

export const MOST_UPLOAD_BYTES = 1e9;
/** A visitor to the page would not have seen these either. */
const NOT_SHOWN: ErrorCode[] = ['dead-link', 'no-media', 'address-refused'];

export async function withUpload<Result>(
  context: Context,
  { path = '', discardUpload }: Pick<Schema<'MatchQuery'>, 'path' | 'discardUpload'>,
  search: (local: string, filename: string) => Promise<Result>,
): Promise<Result> {
  const { id, filename, byte_size } = await findUpload(context, path, '/path');
  let discards = discardUpload;
  try {
    if (byte_size > MOST_UPLOAD_BYTES) {
      const limit = `${MOST_UPLOAD_BYTES / 1e9} GB`;
      throw new Problem('too-large', `A file to match can have up to ${limit}. Cut an excerpt from it.`);
    }
    return await withLocalCopy(context, id, (local) => search(local, filename));
  } catch (error) {
    // After an outage the caller sends the same request again.
    if (missingPart(error)) discards = false;
    throw error;
  } finally {
    if (discards) await transact(context, (change) => dropUnusedUpload(change, id));
  }
}

/** "No matches" is not said of a file that could not be looked into. */
export function assertCompared({ kind, matches }: Searched): void {
  if (kind !== 'other' || matches.length > 0) return;
  throw new Problem(
    'file-type',
    'The file is not a picture, sound or video that this server can read, and no asset has a file with the same bytes.',
  );
}

export function readAddress(typed: string): string {
  const url = readWebAddress(typed);
  if (!url) throw invalidField('/url', 'url must be a web address that starts with https:// or http://.');
  return url;
}

/** The media that failed although a visitor would have seen them, and so may hide a copy. */
export function missedOf({ failed }: Visit): Visit['failed'] {
  return failed.filter(({ code }) => !NOT_SHOWN.includes(code));
}

/** How many of a page's media were not compared. "No matches" is said only of a page that was searched whole. */
export function countUnsearched(visit: Visit, hasMatches: boolean): number {
  const { visited, beyondLimit } = visit;
  const missed = missedOf(visit);
  const unsearched = missed.length + beyondLimit.length;
  if (hasMatches || unsearched === 0) return unsearched;
  const why = missed[0]?.message ?? 'The rest are beyond the limit for one page. Give the address of the file itself.';
  throw new Problem(
    'partly-searched',
    `Only ${visited} of this page's ${visited + unsearched} media could be compared, and nothing matched there. ${why}`,
  );
}
