/** Raise it with any change to what a fingerprint holds or how it is made. Every file is then fingerprinted again. */
export const FINGERPRINT_FORMAT = 1;

/** A video's keyframes are pictures. */
export type FingerprintKind = 'picture' | 'sound';

export interface Fingerprint {
  kind: FingerprintKind;
  /** Where in a recording it starts. Null for a still picture. */
  atMs: number | null;
  /** What the index takes in. */
  lookup: Uint8Array;
  /** What is read only to confirm a candidate. */
  detail: Uint8Array;
}

/** From this score a copy is a match. */
export const MATCH = 0.7;
/** From this score it is worth a person's look. */
export const POSSIBLE = 0.5;
/** The most for what is very alike, but too little to show a copy. */
export const INCONCLUSIVE = 0.65;
