export interface Verdict {
  /** Licet works despite a `warning`. A check is `skipped` when what it needs is not there. */
  status: 'ok' | 'warning' | 'fault' | 'skipped';
  finding: string;
  remedy?: string;
}

export interface Check extends Verdict {
  part: string;
}

export const ok = (finding: string): Verdict => ({ status: 'ok', finding });
export const skipped = (finding: string): Verdict => ({ status: 'skipped', finding });
export const warning = (finding: string, remedy: string): Verdict => ({ status: 'warning', finding, remedy });
export const fault = (finding: string, remedy: string): Verdict => ({ status: 'fault', finding, remedy });
