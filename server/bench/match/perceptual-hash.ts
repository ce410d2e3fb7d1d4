// The baseline: the usual 64-bit hash of a whole picture, from its slowest cosine waves.
import sharp from 'sharp';
import { times } from '../../src/demo/artwork/random';
import { percentile } from '../figures';

const SIDE = 32;
const FARTHEST = 10;
const WAVES = times(8).map((wave) => times(SIDE).map((at) => Math.cos((Math.PI * wave * (at + 0.5)) / SIDE)));

export async function perceptualHash(path: string): Promise<boolean[]> {
  const picture = sharp(path, { autoOrient: true }).flatten({ background: 'white' }).greyscale();
  const grey = await picture.resize(SIDE, SIDE, { fit: 'fill' }).raw({ depth: 'uchar' }).toBuffer();
  const amounts = WAVES.flatMap((down) =>
    WAVES.map((across) =>
      grey.reduce((sum, value, at) => sum + value * (down[at >> 5] ?? 0) * (across[at & 31] ?? 0), 0),
    ),
  );
  const median = percentile(amounts, 0.5);
  return amounts.map((amount) => amount > median);
}

export function nearestByHash<Key>(hash: boolean[], known: Map<Key, boolean[]>): Key | undefined {
  const ranked = [...known].map(([key, other]) => ({
    key,
    distance: hash.filter((bit, at) => bit !== other[at]).length,
  }));
  return ranked.filter(({ distance }) => distance <= FARTHEST).sort((a, b) => a.distance - b.distance)[0]?.key;
}
