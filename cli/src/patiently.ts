import { setTimeout as sleep } from 'node:timers/promises';
import { LicetError } from '@licet/sdk';
import { showProgress } from './output';

const MAX_REFUSALS = 10;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** Waits out a rate limit for longer than the SDK does, since a long run is sure to meet any that there is. */
export async function patiently<Result>(call: () => Promise<Result>): Promise<Result> {
  for (let refusals = 1; ; refusals++) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof LicetError) || error.status !== 429) throw error;
      const pause = error.retryAfterMs ?? Math.min(1000 * 2 ** refusals, 60_000);
      if (refusals === MAX_REFUSALS || pause > LONGEST_PAUSE_MS) throw error;
      showProgress(`The server asks for a pause of ${Math.ceil(pause / 1000)} s`);
      await sleep(pause);
    }
  }
}
