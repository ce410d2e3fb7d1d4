import { INCONCLUSIVE, POSSIBLE } from '../fingerprint';
import { align } from './align';
import { compare, type Comparison, ramp } from './compare';
import type { Copy } from './copy';
import { placementOf } from './frame-hash';
import { type Original, readOriginal, type StoredPicture } from './original';
import type { Lead } from './picture-index';
import { type Regions, regionsOf } from './region';
import { isRepetitive } from './repetition';
import { compose, invert, isMirrored, type Transform } from './transform';

const FEWEST_PLACES = 3;
/** In a thumbnail, any two sheets of small things on one grid agree. Only their features tell them apart. */
const FEWEST_IF_REPETITIVE = 20;

export interface Likeness extends Regions, Comparison {
  /** The fingerprint's. */
  id: string;
  score: number;
  /** At how many places features line up. */
  places: number;
  /** How much of the smaller of the two is shared. */
  coverage: number;
  isMirrored: boolean;
}

/** Scores each lead that can be laid over the copy at all. */
export function confirmPicture(copy: Copy, leads: (Lead & StoredPicture)[]): Likeness[] {
  return leads.flatMap((lead) => {
    const original = readOriginal(lead);
    const placed = place(original, copy, lead);
    if (!placed) return [];
    const { transform, places } = placed;
    const comparison = compare(original, copy, transform);
    const regions = regionsOf(original, copy, transform);
    const score = scoreOf(places, comparison, regions.coverage);
    const isDoubtful = score > POSSIBLE && places < FEWEST_IF_REPETITIVE && isRepetitive(original);
    return {
      id: lead.id,
      score: isDoubtful ? POSSIBLE + (INCONCLUSIVE - POSSIBLE) * ramp(score, POSSIBLE, 1) : score,
      places,
      isMirrored: isMirrored(transform),
      ...comparison,
      ...regions,
    };
  });
}

function place(original: Original, copy: Copy, lead: Lead): { transform: Transform; places: number } | undefined {
  if (lead.by === 'frame') {
    const frame = copy.frames[lead.reading];
    const whole = placementOf({ left: 0, top: 0, width: original.width, height: original.height });
    return frame && { transform: compose(frame.placement, invert(whole)), places: 0 };
  }
  const view = copy.views[lead.reading];
  const aligned = view && align(original, view);
  if (!aligned || aligned.places < FEWEST_PLACES) return undefined;
  if (!view.isMirrored) return aligned;
  return { ...aligned, transform: compose([-1, 0, copy.width - 1, 0, 1, 0], aligned.transform) };
}

/**
 * The more features line up, the fewer pixels need agree. Little in common, such as a logo in the same corner, is
 * marked down however well it agrees.
 */
function scoreOf(places: number, { detail, agreement }: Comparison, coverage: number): number {
  const leniency = Math.max(0.3, 10 / (7 + places));
  // A thin object fills few blocks even when all of it is there.
  const evidence = detail * agreement + (places / 3) * ramp(coverage, 0.5, 0.8) * ramp(agreement, 0.6, 0.95);
  return agreement ** leniency * ramp(evidence, 0.5, 5) * ramp(agreement, 0.05, 0.3);
}
