import type { Knex } from 'knex';
import { inBatches } from '../../platform/collections';
import type { FingerprintRow } from '../../platform/database/tables/fingerprints';
import { recordEvent } from '../../platform/events/log';
import { newId } from '../../platform/ids';
import { FINGERPRINT_FORMAT, type Fingerprint } from '../../platform/matching/fingerprint';
import type { Change } from '../../platform/transaction';

/** Keeps a statement of a film's keyframes well under MySQL's packet size. */
const BATCH = 50;

/** The caller notes FINGERPRINT_FORMAT on the file's row. A file can rightly have none, as a flat picture does. */
export async function addFingerprints(change: Change, mediaId: string, fingerprints: Fingerprint[]): Promise<void> {
  const rows = fingerprints.map(({ kind, atMs, lookup, detail }): FingerprintRow => ({
    id: newId(),
    media_id: mediaId,
    kind,
    format: FINGERPRINT_FORMAT,
    at_ms: atMs,
    lookup: Buffer.from(lookup),
    detail: Buffer.from(detail),
  }));
  for (const batch of inBatches(rows, BATCH)) await change.db('fingerprints').insert(batch);
  await tellIndexes(change, { added: rows.map(({ id }) => id), removed: [] });
}

/** `media` are the files' ids, or a query for them. */
export async function dropFingerprints(change: Change, media: string[] | Knex.QueryBuilder): Promise<void> {
  const { db } = change;
  const ids = await db('fingerprints').whereIn('media_id', media).pluck('id');
  for (const removed of inBatches(ids, 5000)) {
    await db('fingerprints').whereIn('id', removed).delete();
    await tellIndexes(change, { added: [], removed });
  }
}

async function tellIndexes(change: Change, data: { added: string[]; removed: string[] }): Promise<void> {
  const [subjectId] = [...data.added, ...data.removed];
  if (subjectId) await recordEvent(change, { type: 'fingerprints.changed', subjectId, audience: [], data });
}
