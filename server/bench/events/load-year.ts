import { setTimeout } from 'node:timers/promises';
import { Random, times } from '../../src/demo/artwork/random';
import { cutRollups, licenseChanges } from '../../src/features/trace-events/fold-rollups';
import { rollUp, sumByDay } from '../../src/features/trace-events/rollups';
import { lockStream } from '../../src/features/trace-events/streams';
import { DAY } from '../../src/platform/clock';
import type { Queryable } from '../../src/platform/database/connection';
import type { EventContent } from '../../src/platform/database/tables/trace-events';
import { lineOf, loadLines } from '../bulk-load';
import { type Game, YEAR } from './game';
import { traffic } from './traffic';

/**
 * Spreads `count` events evenly over the year. Their rows go in as files, and the product's own code makes the rollups
 * and their cuts. `watch` sees every event.
 */
export async function loadYear(
  db: Queryable,
  game: Game,
  count: number,
  watch: (event: EventContent) => void,
): Promise<void> {
  const key = { project_id: game.projectId, environment: 'Launch' } as const;
  const stream = await db.transaction((trx) => lockStream({ db: trx }, key));
  const eventAt = traffic(new Random(1), game.assetIds);
  const dayCount = (YEAR.to - YEAR.from) / DAY;
  const perDay = Math.ceil(count / dayCount);
  const shared = { ...key, received_at: YEAR.to, added_in: 1 };
  const prefix = `${lineOf(shared)}\t`;

  let storing: Promise<unknown> = Promise.resolve();
  for (const day of times(dayCount)) {
    const events = times(perDay).map((n) => eventAt(YEAR.from + Math.floor((day + n / perDay) * DAY)));
    events.forEach(watch);
    const columns = Object.keys({ ...shared, ...events[0] });
    const lines = events.map((event) => prefix + lineOf({ ...event }));
    const sums = sumByDay(events, []);
    await storing;
    storing = Promise.all([
      loadLines(db, 'trace_events', columns, lines),
      db.transaction((trx) => rollUp(trx, stream, sums, 1)),
    ]);
    // Lets both start, so that the next day is made while this one is stored.
    await setTimeout(5);
  }
  await storing;

  const moments = await licenseChanges(db, key, Date.now());
  await db.transaction((trx) => cutRollups(trx, stream, moments));
  await db('trace_streams').where(key).update({ revision: 1 });
  await db.raw('analyze table trace_events, trace_rollups');
}
