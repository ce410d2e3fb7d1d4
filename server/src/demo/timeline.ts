import { DAY, MINUTE } from '../platform/clock';
import type { Stage } from './requests';

/** Something that a demo account did in the past. */
export interface Moment {
  daysAgo: number;
  play: (stage: Stage) => Promise<void>;
}

/** Plays the oldest first, so that the event log reads in the order of its dates. */
export async function playTimeline(stage: Stage, moments: Moment[]): Promise<void> {
  const today = stage.clock.now();
  let time = 0;
  // Each reading is a little later than the last, so that no two steps share a timestamp.
  const clock = { now: (): number => ++time };
  for (const [index, { daysAgo, play }] of moments.toSorted((a, b) => b.daysAgo - a.daysAgo).entries()) {
    const timeOfDay = ((index * 97) % 420) * MINUTE;
    time = Math.max(time + 11 * MINUTE, today - daysAgo * DAY - timeOfDay);
    await play({ ...stage, clock });
  }
}
