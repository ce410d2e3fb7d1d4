import { inBatches, sumOf } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { insertValues, isDuplicateKey } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { EventContent, EventStream } from '../../platform/database/tables/trace-events';
import type { Change } from '../../platform/transaction';
import { trackThresholds } from '../licenses/threshold';
import { addBatchSums } from './batch-sums';
import type { Refusal } from './read-event';
import { sumByDay } from './rollups';
import { keyOf, lockStream } from './streams';

export type Outcome = 'accepted' | 'duplicate' | Refusal;

type Known = EventContent & { voided_in?: number | null };

const CONTENT = [
  'type',
  'occurred_at',
  'asset_id',
  'quantity',
  'amount',
  'currency',
  'platform',
  'territory',
  'url',
] as const;
const PER_STATEMENT = 1000;
const TABLE = {
  table: 'trace_events',
  columns: ['project_id', 'environment', 'received_at', 'import_id', 'added_in', 'id', ...CONTENT],
};

/** Stores events that `readTraceEvent` has passed, each id once, and gives their outcomes in the same order. */
export async function storeEvents(
  change: Pick<Change, 'db' | 'now'>,
  stream: EventStream,
  events: EventContent[],
  importId?: string,
): Promise<Outcome[]> {
  const { db, now } = change;
  const before = await lockStream(change, stream);
  const revision = before.revision + 1;
  const insert = (batch: EventContent[]): Promise<void> => {
    const shared = [stream.project_id, stream.environment, now, importId ?? null, revision];
    return insertValues(
      db,
      TABLE,
      batch.map((event) => [...shared, event.id, ...CONTENT.map((field) => event[field])]),
    );
  };

  // Most batches are all new, which one statement proves sooner than a look-up would. If it fails, it stores nothing.
  let verdict = judge(events, new Map(), before.magnitude);
  const looksNew = verdict.fresh.length === events.length && events.length <= PER_STATEMENT;
  if (!looksNew || !(await insertedOnce(insert(events)))) {
    verdict = judge(events, await loadKnown(db, stream, events), before.magnitude);
    for (const batch of inBatches(verdict.fresh, PER_STATEMENT)) await insert(batch);
  }

  const { outcomes, fresh, magnitude } = verdict;
  if (fresh.length === 0) return outcomes;
  const unfolded = await addBatchSums(change, { ...before, revision }, sumByDay(fresh, fromJson(before.cuts)));
  await db('trace_streams').where(keyOf(stream)).update({ revision, magnitude, unfolded });
  await trackThresholds(change, stream, fresh);
  return outcomes;
}

async function insertedOnce(insert: Promise<void>): Promise<boolean> {
  try {
    await insert;
    return true;
  } catch (error) {
    if (isDuplicateKey(error)) return false;
    throw error;
  }
}

/** Whether the stream's totals would stay exact with all of these new events. */
export async function hasRoomFor(db: Queryable, stream: EventStream, events: EventContent[]): Promise<boolean> {
  const row = await db('trace_streams').where(keyOf(stream)).first('magnitude');
  return Number.isSafeInteger((row?.magnitude ?? 0) + sumOf(events, magnitudeOf));
}

const magnitudeOf = ({ amount, quantity }: EventContent): number => Math.abs(amount ?? 0) + (quantity ?? 0);

async function loadKnown(db: Queryable, stream: EventStream, events: EventContent[]): Promise<Map<string, Known>> {
  const known = new Map<string, Known>();
  const allIds = events.map(({ id }) => id);
  for (const ids of inBatches(allIds, PER_STATEMENT)) {
    for (const event of await db('trace_events').where(keyOf(stream)).whereIn('id', ids)) known.set(event.id, event);
  }
  return known;
}

function judge(
  events: EventContent[],
  known: Map<string, Known>,
  magnitude: number,
): { outcomes: Outcome[]; fresh: EventContent[]; magnitude: number } {
  const fresh: EventContent[] = [];
  const outcomes = events.map((event): Outcome => {
    const earlier = known.get(event.id);
    if (earlier) return CONTENT.every((field) => earlier[field] === event[field]) ? 'duplicate' : conflictWith(earlier);

    // While this holds, every sum over the stream is exact in SQL, in JavaScript and in JSON.
    const grown = magnitude + magnitudeOf(event);
    if (!Number.isSafeInteger(grown)) return TOTAL_TOO_LARGE;
    magnitude = grown;
    known.set(event.id, event);
    fresh.push(event);
    return 'accepted';
  });
  return { outcomes, fresh, magnitude };
}

const TOTAL_TOO_LARGE: Refusal = {
  code: 'total-too-large',
  message: "With it, the project's totals would be too large to state exactly. Void any amounts that are mistaken.",
};

function conflictWith({ voided_in }: Known): Refusal {
  const message = voided_in
    ? 'This id belongs to a voided event. Report the correction under a new id.'
    : 'This id was already reported with other content.';
  return { code: 'id-conflict', message };
}
