// Keeps the index equal to the fingerprints in the database, whichever process wrote them.
import type { Logger } from 'pino';
import { inBatches } from '../collections';
import type { Queryable } from '../database/connection';
import { readEvent } from '../events/log';
import { lastPosition } from '../events/relay';
import type { Engine } from './engine';
import { FINGERPRINT_FORMAT } from './fingerprint';
import { NO_SNAPSHOT } from './snapshot';

const BATCH = 200;

export interface Follower {
  db: Queryable;
  index: Engine['index'];
  log: Logger;
  snapshotPath: string;
}

/** Afterwards the index holds all that had committed before. Two must not run at once. */
export async function catchUp(follower: Follower): Promise<void> {
  const { db, index } = follower;
  const known = await index('position');
  // Read first, so that what commits meanwhile is seen again next time. Taking a change twice does no harm.
  const reached = await lastPosition(db);
  await (known === undefined ? load(follower) : takeChanges(follower, known));
  if (known !== reached) await index('reach', reached);
}

/** The snapshot is only a head start: it may be old, or even another database's. */
async function load(follower: Follower): Promise<void> {
  const { db, index, log, snapshotPath } = follower;
  const { ids, fault } = await index('open', snapshotPath);
  if (fault && fault !== NO_SNAPSHOT) log.warn({ fault }, 'The snapshot of the match index is not used');
  const extra = new Set(ids);
  const stored = await db('fingerprints').where({ format: FINGERPRINT_FORMAT }).pluck('id');
  const lacking = stored.filter((id) => !extra.delete(id));
  if (extra.size > 0) await index('remove', [...extra]);
  await add(follower, lacking);
  log.info({ fingerprints: stored.length, fromSnapshot: stored.length - lacking.length }, 'The match index is loaded');
}

async function takeChanges(follower: Follower, after: number): Promise<void> {
  const { db, index } = follower;
  // Those that have no position yet count too, so that a file can be found the moment that it is published.
  const rows = await db('events')
    .where({ type: 'fingerprints.changed' })
    .where((unread) => void unread.where('position', '>', after).orWhereNull('position'));
  const changes = rows.map((row) => readEvent<'fingerprints.changed'>(row).data);
  const removed = changes.flatMap((change) => change.removed);
  const added = changes.flatMap((change) => change.added);
  if (removed.length > 0) await index('remove', removed);
  if (added.length > 0) await add(follower, await index('lacking', added));
}

async function add({ db, index }: Follower, ids: string[]): Promise<void> {
  for (const batch of inBatches(ids, BATCH)) {
    const rows = await db('fingerprints')
      .whereIn('id', batch)
      .where({ format: FINGERPRINT_FORMAT })
      .select('id', 'kind', 'lookup');
    await index(
      'add',
      rows.map((row) => ({ ...row, lookup: new Uint8Array(row.lookup) })),
    );
  }
}
