import type { Details } from './entry';

export type Field = keyof Details | 'file' | 'preview' | 'assetId';

/** A fault in a manifest. One without a row is the whole file's. */
export interface Problem {
  row?: number;
  field?: Field;
  /** For a column that stands for no field. */
  heading?: string;
  message: string;
}

/** A fault of one file, which fails its own entry and no other. */
export class FileProblem extends Error {
  constructor(
    message: string,
    readonly field: Field = 'file',
  ) {
    super(message);
  }
}
