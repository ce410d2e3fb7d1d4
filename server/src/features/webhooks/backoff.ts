import { DAY, HOUR, SECOND } from '../../platform/clock';

const RETRY_FOR_MS = 3 * DAY;
const SHORTEST_WAIT_MS = 5 * SECOND;
const LONGEST_WAIT_MS = 8 * HOUR;

/**
 * When to try again, or null to give up. Each wait is about twice the time since the first failure, so a replay by hand
 * does not use up the schedule. The last attempt falls at the end of the three days.
 */
export function nextAttemptAt(retryingSince: number, now: number): number | null {
  const end = retryingSince + RETRY_FOR_MS;
  if (now >= end) return null;
  const wait = Math.min(SHORTEST_WAIT_MS + 2 * (now - retryingSince), LONGEST_WAIT_MS);
  return Math.min(now + Math.round(wait * (0.9 + Math.random() / 10)), end);
}
