import { groupBy } from '../../collections';
import { type Engine, LEADS, type Shelf, type Shelved } from '../engine';
import type { SoundLikeness } from './confirm';
import { partOf } from './copy';
import type { SoundLead } from './sound-index';
import { PHASES } from './words';

/** A long copy is looked up 32 seconds at a time, so that other searches get their turn at the index. */
const PART_WORDS = 1000;
const MOST_SOUNDS = 24;
const MOST_SHIFTS = 16;

export type FoundSound = SoundLikeness & Pick<Shelved, 'assetId' | 'mediaId'>;

/** How like some part of a copy each of the likeliest sounds is, the best first. */
export async function findSound({ work, index }: Engine, shelf: Shelf, samples: Int16Array): Promise<FoundSound[]> {
  const copy = await work('describeSound', samples);
  const leads: SoundLead[] = [];
  for (let start = 0; start * PHASES < copy.words.length; start += PART_WORDS) {
    // Parts overlap, so that a short sound lies whole in one of them.
    const part = partOf(copy, start * PHASES, (start + 1.05 * PART_WORDS) * PHASES);
    const found = await index('soundsByWords', part, LEADS);
    leads.push(...found.map((lead) => ({ ...lead, shift: lead.shift - start })));
  }
  leads.sort((a, b) => b.strength - a.strength);
  const likeliest = [...groupBy(leads, ({ id }) => id)].slice(0, LEADS).map(([id, own]) => ({
    id,
    shifts: [...new Set(own.map(({ shift }) => shift))].slice(0, MOST_SHIFTS),
  }));
  const sounds = await shelf(likeliest, { limit: MOST_SOUNDS, perFile: 1 });
  if (sounds.length === 0) return [];
  const likenesses = await work('confirmSound', copy.words, sounds);
  return sounds
    .flatMap(({ assetId, mediaId }, at) => (likenesses[at] ? { ...likenesses[at], assetId, mediaId } : []))
    .sort((a, b) => b.score - a.score);
}
