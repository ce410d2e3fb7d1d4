import type { Regions } from '../../platform/matching/picture/region';

/** An asset that a file was found to be a copy of. */
export interface FileMatch {
  assetId: string;
  /** Which of the asset's files. */
  mediaId: string;
  score: number;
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

export interface Searched {
  /** An `other` file, such as a ZIP, can match only by its bytes. */
  kind: 'picture' | 'sound' | 'video' | 'other';
  matches: FileMatch[];
  /** A WebP of the picture or of a frame, which `regions.inCopy` refers to. */
  preview?: Buffer;
}
