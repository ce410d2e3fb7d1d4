type Nothing = Record<string, never>;

/** Every kind of job, with its payload. */
export interface JobPayloads {
  'asset.process': { assetId: string };
  'files.sweep': Nothing;
  'ledger.anchor': Nothing;
  'licenses.expire': Nothing;
  'platform.prune': Nothing;
}

export type JobKind = keyof JobPayloads;
