import type { Engine } from '../engine';
import type { Fingerprint } from '../fingerprint';
import { fingerprintsOfPicture } from '../picture/register-picture';
import { sourceOf, type Still, withoutRepeats } from './stills';

/** How closely, and how many at most, an original's frames are to be taken. */
export const KEYFRAMES = { everyMs: 500, most: 1800 };
/** Fewer than a picture keeps, since a copy has several frames to be found by. */
const KEYFRAME_FEATURES = 160;

export async function fingerprintsOfFrames(engine: Engine, stills: Still[]): Promise<Fingerprint[]> {
  const fingerprints: Fingerprint[] = [];
  for (const still of await withoutRepeats(stills)) {
    const made = await fingerprintsOfPicture(engine, sourceOf(still), KEYFRAME_FEATURES);
    fingerprints.push(...made.map((fingerprint) => ({ ...fingerprint, atMs: still.atMs })));
  }
  return fingerprints;
}
