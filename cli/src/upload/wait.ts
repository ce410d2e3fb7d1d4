import { setTimeout as sleep } from 'node:timers/promises';
import type { Licet } from '@licet/sdk';
import type { KnownAsset } from './entry';
import { lookUp } from './look-up';
import { startMeter } from './progress';
import { fail, isBeingChecked, type Step } from './results';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2_000;
/** A long queue is waited for as long as it moves. */
const STANDSTILL_MS = 10 * 60_000;
const ASKED_AT_A_TIME = 200;

/** Waits for the checks on new assets and new versions, and fails the steps whose files are Rejected. */
export async function waitForChecks(licet: Licet, steps: Step[]): Promise<void> {
  const waiting = new Map<string, Step>();
  for (const step of steps) {
    const { asset, outcome, repeats } = step;
    if (asset && outcome !== 'failed' && !repeats && isBeingChecked(asset)) waiting.set(asset.id, step);
  }
  const meter = startMeter('Checked', waiting.size, []);

  function settle(asset: KnownAsset): void {
    const step = waiting.get(asset.id);
    if (step && asset.rejection) fail(step, `Rejected: ${asset.rejection.message}`, 'file');
    waiting.delete(asset.id);
    meter.finishedOne();
  }

  let [pause, movedAt] = [FIRST_PAUSE_MS, Date.now()];
  try {
    while (waiting.size > 0 && Date.now() - movedAt < STANDSTILL_MS) {
      const asked = [...waiting].slice(0, ASKED_AT_A_TIME);
      const found = await lookUp(
        licet,
        'ids',
        asked.map(([id]) => id),
      );
      const settled = found.filter((asset) => !isBeingChecked(asset));
      settled.forEach(settle);
      // To the back of the line, so that slow files do not hide those that are done.
      for (const [id, step] of asked) if (waiting.delete(id)) waiting.set(id, step);
      if (settled.length > 0) movedAt = Date.now();
      if (settled.length === asked.length) continue;
      await sleep(pause);
      pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS);
    }
  } finally {
    meter.stop();
    for (const step of waiting.values()) fail(step, 'It was sent, but is still Pending.');
  }
}
