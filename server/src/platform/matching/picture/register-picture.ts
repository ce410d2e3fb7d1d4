import type { Engine } from '../engine';
import type { Fingerprint } from '../fingerprint';
import type { PixelSource } from './decode';

/** None for a picture that is too flat to be told from others. */
export async function fingerprintsOfPicture(
  { work }: Engine,
  source: PixelSource,
  featureCount?: number,
): Promise<Fingerprint[]> {
  const whole = await source();
  const content = await work('contentOf', whole);
  const stored = await work('fingerprintPicture', content ? await source(content) : whole, featureCount);
  return stored ? [{ kind: 'picture', atMs: null, ...stored }] : [];
}
