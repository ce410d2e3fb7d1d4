import { countBits } from '../bits';
import { CODE_WORDS, signatureDistance } from './codes';
import { type Lookup, ORIGINAL_FEATURES } from './original';

/** Of a code's 120 bits. */
const FARTHEST_TWIN = 28;
const LEAST_TWINS = 3;
const LEAST_REPEATED = ORIGINAL_FEATURES / 2;

/** Whether most of a picture's features recur at several other places in it, as those of a sprite sheet do. */
export function isRepetitive({ words, spots }: Lookup): boolean {
  const repeated = spots.filter((spot, index) => {
    const at = CODE_WORDS * index;
    let twins = 0;
    for (let other = 0; other < words.length && twins < LEAST_TWINS; other += CODE_WORDS) {
      const inKey = countBits((words[at] ?? 0) ^ (words[other] ?? 0));
      if (inKey + signatureDistance(words, at, words, other) > FARTHEST_TWIN) continue;
      const { x, y } = spots[other / CODE_WORDS] ?? spot;
      if (Math.hypot(x - spot.x, y - spot.y) > 3 * spot.sigma) twins++;
    }
    return twins === LEAST_TWINS;
  });
  return repeated.length >= LEAST_REPEATED;
}
