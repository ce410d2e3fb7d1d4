import { groupBy, present } from '../collections';
import type { Queryable } from '../database/connection';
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
  const names = [RELAY, ...namesOf(subscribers)];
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

/** The highest position that any event has been given. */
export async function lastPosition(db: Queryable): Promise<number> {
  return (await db('cursors').where({ name: RELAY }).first())?.position ?? 0;
}

/** Hands each subscriber its next events. Returns whether any got some. One that fails holds up no other. */
export async function deliverEvents(
  services: Services,
  subscribers: readonly Subscriber[],
  onFailure?: (error: unknown) => void,
): Promise<boolean> {
  const { db } = services;
  const behind = await db('cursors')
    .whereIn('name', namesOf(subscribers))
    .where('position', '<', db('events').max('position'));
  // Those that have read equally far share a transaction, since a commit costs more than most of their work.
  const groups = [...groupBy(behind, ({ position }) => String(position)).values()].map((cursors) =>
    subscribers.filter(({ name }) => namesOf(cursors).includes(name)),
  );

  let delivered = false;
  for (let group = groups.pop(); group; group = groups.pop()) {
    try {
      await transact(services, deliveryTo(group));
    } catch (error) {
      if (group.length > 1) groups.push(...group.map((subscriber) => [subscriber]));
      else if (onFailure) onFailure(error);
      else throw error;
      continue;
    }
    delivered = true;
    for (const subscriber of group) subscriber.afterCommit?.(services);
  }
  return delivered;
}

function deliveryTo(group: Subscriber[]): (change: Change) => Promise<void> {
  return async (change) => {
    const { db } = change;
    const cursors = await db('cursors').whereIn('name', namesOf(group)).orderBy('name').forUpdate();
    // Another worker may have served some of them meanwhile.
    const after = Math.min(...cursors.map(({ position }) => position));
    const due = namesOf(cursors.filter(({ position }) => position === after));
    const rows = await db('events').where('position', '>', after).orderBy('position').limit(BATCH);
    const position = rows.at(-1)?.position;
    if (!position) return;

    const events = rows.map((row) => ({ ...readEvent(row), position: present(row.position, 'position') }));
    for (const subscriber of group) if (due.includes(subscriber.name)) await subscriber.handle(change, events);
    await db('cursors').whereIn('name', due).update({ position });
  };
}

function namesOf(named: readonly { name: string }[]): string[] {
  return named.map(({ name }) => name);
}

async function lockCursor({ db }: Change, name: string): Promise<number> {
  return present(await db('cursors').where({ name }).forUpdate().first(), `cursor ${name}`).position;
}
