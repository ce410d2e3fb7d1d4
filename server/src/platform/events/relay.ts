import { present } from '../collections';
import type { Services } from '../services';
import { type Change, transact } from '../transaction';
import { type LoggedEvent, readEvent } from './log';

const BATCH = 500;
const RELAY = 'relay';

export type StampedEvent = LoggedEvent & { position: number };

/** A reader of the log. What it writes commits with its cursor, so it takes each event exactly once, in order. */
export interface Subscriber {
  name: string;
  handle(change: Change, events: StampedEvent[]): Promise<void>;
  /** Runs once those writes have committed. */
  afterCommit?(services: Services): void;
}

export async function createCursors({ db }: Services, subscribers: readonly Subscriber[]): Promise<void> {
  const names = [RELAY, ...subscribers.map((subscriber) => subscriber.name)];
  await db('cursors')
    .insert(names.map((name) => ({ name, position: 0 })))
    .onConflict()
    .ignore();
}

/**
 * Gives committed events their `position`. Insertion order would not do: a reader that had passed a later row would
 * never see an earlier one that committed after it. Positions rise but may have gaps. Returns whether it found any.
 */
export async function stampEvents(services: Services): Promise<boolean> {
  if (!(await services.db('events').whereNull('position').first('sequence'))) return false;

  await transact(services, async (change) => {
    const { db } = change;
    const stamped = await lockCursor(change, RELAY);
    const sequences = await db('events').whereNull('position').orderBy('sequence').limit(BATCH).pluck('sequence');
    if (sequences.length === 0) return;

    const offset = Math.max(0, stamped + 1 - Math.min(...sequences));
    await db('events')
      .whereIn('sequence', sequences)
      .update({ position: db.raw('?? + ?', ['sequence', offset]) });
    await db('cursors')
      .where({ name: RELAY })
      .update({ position: Math.max(...sequences) + offset });
  });
  return true;
}

/** Hands the subscriber its next events. Returns whether there were any. */
export async function deliverEvents(services: Services, subscriber: Subscriber): Promise<boolean> {
  const cursor = services.db('cursors').where({ name: subscriber.name }).select('position');
  if (!(await services.db('events').where('position', '>', cursor).first('sequence'))) return false;

  await transact(services, async (change) => {
    const after = await lockCursor(change, subscriber.name);
    const rows = await change.db('events').where('position', '>', after).orderBy('position').limit(BATCH);
    const position = rows.at(-1)?.position;
    if (!position) return;
    await subscriber.handle(
      change,
      rows.map((row) => ({ ...readEvent(row), position: present(row.position, 'position') })),
    );
    await change.db('cursors').where({ name: subscriber.name }).update({ position });
  });
  subscriber.afterCommit?.(services);
  return true;
}

async function lockCursor({ db }: Change, name: string): Promise<number> {
  return present(await db('cursors').where({ name }).forUpdate().first(), `cursor ${name}`).position;
}
