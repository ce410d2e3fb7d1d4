import { countBits } from '../bits';
import { InvertedIndex } from '../inverted-index';
import { KEY_SHIFT } from '../postings';
import type { SoundCopy } from './copy';
import { hasKey, KEY_GAP, keyOf, type Register, REGISTERS, SIGNATURE_BITS, signatureOf } from './keys';
import { readWords } from './original';
import { BLANK, PHASES } from './words';

/** An entry is a word's place in its sound, then its slot and signature. */
const ENTRY_WORDS = 2;
const PLACE_MASK = 2 ** KEY_SHIFT - 1;
const SIGNATURE_MASK = 2 ** SIGNATURE_BITS - 1;
/** What a hit counts for, by how many bits of its signature differ. */
const VOTES = [4, 3, 2, 1];
/** A key with more entries stands for a commonplace sound, and tells nothing. */
const FULLEST = 1000;
/** A sound with up to this many words, about 5 seconds, has too few to leave any out. */
const SHORT = 160;
/** A slot and a shift share one number, and the shift may be negative. */
const SHIFTS = 2 ** 22;
const SHIFTS_PER_SOUND = 6;

/** A fingerprint that is worth comparing with a copy, at one place. */
export interface SoundLead {
  id: string;
  /** How much later a moment comes in the original than in the copy, in the original's words. */
  shift: number;
  strength: number;
}

export class SoundIndex extends InvertedIndex {
  constructor() {
    super(ENTRY_WORDS, SIGNATURE_BITS);
  }

  protected file(slot: number, lookup: Uint8Array): void {
    const words = readWords(lookup);
    const entry = new Uint32Array(ENTRY_WORDS);
    for (let place = 0; place < words.length - 2 * KEY_GAP; place++) {
      const [first, second] = [words[place] ?? BLANK, words[place + KEY_GAP] ?? BLANK];
      if (!hasKey(first, second)) continue;
      for (const [turn, register] of REGISTERS.entries()) {
        if (words.length > SHORT && place % 4 !== 2 * turn) continue;
        entry[0] = place;
        entry[1] = (slot << SIGNATURE_BITS) | signatureOf(words[place + 2 * KEY_GAP] ?? BLANK, register);
        this.postings.add(keyOf(first, second, register), entry);
      }
    }
  }

  /** The sounds and shifts on which most of a copy's keys agree, the likeliest first. */
  byWords(copy: SoundCopy, limit: number): SoundLead[] {
    const votes = new Map<number, number>();
    for (let moment = 0; moment < copy.words.length - 2 * KEY_GAP * PHASES; moment++) {
      for (const [turn, register] of REGISTERS.entries()) {
        this.vote(votes, copy.words, moment, register, copy.doubts[moment * REGISTERS.length + turn] ?? 0);
      }
    }
    const leads: SoundLead[] = [];
    const counts = new Map<string, number>();
    for (const [packed, strength] of [...votes].sort((a, b) => b[1] - a[1])) {
      const id = this.slots.idOf(Math.floor(packed / SHIFTS));
      // Music repeats itself, and one piece must not take all the room.
      if (id === null || (counts.get(id) ?? 0) >= SHIFTS_PER_SOUND) continue;
      counts.set(id, (counts.get(id) ?? 0) + 1);
      if (leads.push({ id, shift: (packed % SHIFTS) - SHIFTS / 2, strength }) === limit) break;
    }
    return leads;
  }

  private vote(votes: Map<number, number>, copy: Int32Array, moment: number, register: Register, doubts: number): void {
    const [first, second] = [copy[moment] ?? BLANK, copy[moment + KEY_GAP * PHASES] ?? BLANK];
    if (!hasKey(first, second)) return;
    const key = keyOf(first, second, register);
    const signature = signatureOf(copy[moment + 2 * KEY_GAP * PHASES] ?? BLANK, register);
    const origin = SHIFTS / 2 - Math.floor(moment / PHASES);
    // Counting down through the mask visits each choice of its bits.
    for (let flipped = doubts; ; flipped = (flipped - 1) & doubts) {
      const { words, start, end } = this.postings.find(key ^ flipped);
      for (let at = end - start > FULLEST * ENTRY_WORDS ? end : start; at < end; at += ENTRY_WORDS) {
        const owner = words[at + 1] ?? 0;
        const distance = countBits((owner ^ signature) & SIGNATURE_MASK);
        if (distance >= VOTES.length) continue;
        const packed = (owner >>> SIGNATURE_BITS) * SHIFTS + origin + ((words[at] ?? 0) & PLACE_MASK);
        votes.set(packed, (votes.get(packed) ?? 0) + (VOTES[distance] ?? 0));
      }
      if (flipped === 0) return;
    }
  }
}
