// The index, as the thread that holds it offers it.
import { FINGERPRINT_FORMAT, type Fingerprint } from './fingerprint';
import type { View } from './picture/copy';
import { type Lead, PictureIndex } from './picture/picture-index';
import { readSnapshot, writeSnapshot } from './snapshot';
import type { SoundCopy } from './sound/copy';
import { SoundIndex, type SoundLead } from './sound/sound-index';

interface Indexes {
  picture: PictureIndex;
  sound: SoundIndex;
}

const emptyIndexes = (): Indexes => ({ picture: new PictureIndex(), sound: new SoundIndex() });

let indexes: Indexes | undefined;
/** How far in the event log it is complete. Undefined while it loads, and so also in a thread that was restarted. */
let position: number | undefined;
let isSaved = true;

function opened(): Indexes {
  if (!indexes) throw new Error('The match index was lost, and is being loaded again.');
  return indexes;
}

const eachOf = (all: Indexes): Indexes[keyof Indexes][] => [all.picture, all.sound];

export const indexTasks = {
  position: (): number | undefined => position,

  reach(reached: number): void {
    opened();
    position = reached;
  },

  /** Starts from the snapshot, or else empty, and answers the fingerprints that it then holds. */
  open(snapshotPath: string): { ids: string[]; fault?: string } {
    const loaded = emptyIndexes();
    const fault = readSnapshot(snapshotPath, FINGERPRINT_FORMAT, (next) => {
      for (const index of eachOf(loaded)) index.load(next);
    });
    indexes = fault ? emptyIndexes() : loaded;
    position = undefined;
    return { ids: eachOf(indexes).flatMap(({ slots }) => slots.all()), fault };
  },

  saveIfChanged(snapshotPath: string): void {
    if (isSaved) return;
    writeSnapshot(
      snapshotPath,
      FINGERPRINT_FORMAT,
      eachOf(opened()).flatMap((index) => [...index.save()]),
    );
    isSaved = true;
  },

  lacking: (ids: string[]): string[] => ids.filter((id) => !eachOf(opened()).some(({ slots }) => slots.has(id))),

  add(fingerprints: ({ id: string } & Pick<Fingerprint, 'kind' | 'lookup'>)[]): void {
    isSaved = false;
    for (const { id, kind, lookup } of fingerprints) opened()[kind].add(id, lookup);
  },

  remove(ids: string[]): void {
    isSaved = false;
    for (const index of eachOf(opened())) index.remove(ids);
  },

  picturesByFeatures: (views: View[], limit: number): Lead[] => opened().picture.byFeatures(views, limit),
  picturesByFrames: (hashes: Int32Array[], limit: number): Lead[] => opened().picture.byFrames(hashes, limit),
  soundsByWords: (copy: SoundCopy, limit: number): SoundLead[] => opened().sound.byWords(copy, limit),
};
