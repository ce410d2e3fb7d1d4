import type { Regions } from './picture/region';

/** How a copy is like an original. */
export interface Likeness {
  /** What was alike: every byte, a picture, sound, or a video's frames in step. */
  basis: 'identical' | 'picture' | 'sound' | 'video';
  /** Of a picture, or of the frames that are most alike. */
  regions?: Regions;
  isMirrored?: boolean;
  /** Where the shared part starts in the asset's recording and in the copy, and how long it lasts. */
  originalStartMs?: number;
  copyStartMs?: number;
  durationMs?: number;
}
