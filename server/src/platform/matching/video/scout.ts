// Looks some of a copy's frames up in the picture index.
import { type Engine, LEADS, type Shelf } from '../engine';
import { MATCH } from '../fingerprint';
import { compareWith, findPicture, type FoundPicture } from '../picture/find-picture';
import { type Held, sourceOf, type Still, withoutRepeats } from './stills';

/** No multiple of the keyframes' spacing, so that one frame in five falls on a keyframe however fast things move. */
const EVERY_MS = 900;
const MOST_FRAMES = 120;
const BY_FEATURES = { limit: 6, perFile: 3 };
const BY_FRAME = { limit: 3, perFile: 2 };
/** While nothing matches, this many frames are searched for as thoroughly as a picture is. */
const CLOSER_LOOKS = 2;
/** A weaker likeness says nothing even among others. */
const FAINT = 0.3;

/** A picture or a keyframe, seen in a frame of the copy. */
export interface Sighting extends FoundPicture {
  still: Held;
}

export async function scout(engine: Engine, shelf: Shelf, stills: Still[]): Promise<Sighting[]> {
  const turnOf = (still: Still | undefined): number => (still ? Math.floor(still.atMs / EVERY_MS) : -1);
  const spaced = stills.filter((still, at) => turnOf(still) > turnOf(stills[at - 1]));
  const chosen = spreadOver(await withoutRepeats(spaced), MOST_FRAMES);
  const sightings: Sighting[] = [];
  function note(still: Held, found: FoundPicture[]): void {
    sightings.push(...found.filter(({ score }) => score >= FAINT).map((one) => ({ ...one, still })));
  }

  for (const still of chosen) note(still, await glanceAt(engine, shelf, still));
  for (const still of spreadOver(chosen, CLOSER_LOOKS)) {
    if (!sightings.some(isMatch)) note(still, await findPicture(engine, shelf, sourceOf(still)));
  }
  return sightings;
}

const isMatch = ({ score }: FoundPicture): boolean => score >= MATCH;

async function glanceAt(engine: Engine, shelf: Shelf, still: Still): Promise<FoundPicture[]> {
  const { work, index } = engine;
  const copy = await work('describeCopy', await sourceOf(still)());
  if (!copy) return [];
  const byFeatures = await shelf(await index('picturesByFeatures', copy.views, LEADS), BY_FEATURES);
  const found = await compareWith(engine, copy, byFeatures);
  if (found.some(isMatch)) return found;
  const hashes = copy.frames.map(({ hash }) => hash);
  const byFrame = await shelf(await index('picturesByFrames', hashes, LEADS), BY_FRAME);
  return [...found, ...(await compareWith(engine, copy, byFrame))];
}

function spreadOver<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  const places = new Set(Array.from({ length: most }, (_, at) => Math.floor(((at + 0.5) * items.length) / most)));
  return items.filter((_, at) => places.has(at));
}
