import type { Likeness } from '../../platform/matching/likeness';

/** An asset that a file was found to be a copy of. */
export interface FileMatch extends Likeness {
  assetId: string;
  /** Which of the asset's files. */
  mediaId: string;
  score: number;
}

export interface Searched {
  /** An `other` file, such as a ZIP, can match only by its bytes. */
  kind: 'picture' | 'sound' | 'video' | 'other';
  matches: FileMatch[];
  /** A WebP of the picture or of a frame, which `regions.inCopy` refers to. */
  preview?: Buffer;
}
