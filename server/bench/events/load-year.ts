import { setTimeout } from 'node:timers/promises';
import { Random, times } from '../../src/demo/artwork/random';
import { monthOf } from '../../src/features/trace-events/calendar';
import { cutRollups, licenseChanges } from '../../src/features/trace-events/fold-rollups';
import { rollUp, sumByDay } from '../../src/features/trace-events/rollups';
import { lockStream } from '../../src/features/trace-events/streams';
import { DAY } from '../../src/platform/clock';
import type { Queryable } from '../../src/platform/database/connection';
import type { DaySum, EventContent } from '../../src/platform/database/tables/trace-events';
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

  let [storing, rolling] = [Promise.resolve(), Promise.resolve()];
  let sums: DaySum[] = [];
  for (const day of times(dayCount)) {
    const start = YEAR.from + day * DAY;
    const events = times(perDay).map((n) => eventAt(start + Math.floor((n / perDay) * DAY)));
    events.forEach(watch);
    const lines = events.map((event) => prefix + lineOf({ ...event }));
    sums.push(...sumByDay(events, []));
    await storing;
    storing = loadLines(db, 'trace_events', Object.keys({ ...shared, ...events[0] }), lines);

    if (monthOf(start + DAY) > start) {
      const ofMonth = sums;
      sums = [];
      await rolling;
      rolling = db.transaction((trx) => rollUp(trx, stream, ofMonth, 1));
    }
    // Lets the writes start, so that the next day is made while this one is stored.
    await setTimeout(perDay / 1000);
  }
  await Promise.all([storing, rolling]);

  const moments = await licenseChanges(db, key, Date.now());
  await db.transaction((trx) => cutRollups(trx, stream, moments));
  await db('trace_streams').where(key).update({ revision: 1 });
  await db.raw('analyze table trace_events, trace_rollups');
}
