export interface EventRow {
  /** Insertion order. Rows can commit out of this order, so readers follow `position`. */
  sequence: number;
  id: string;
  position: number | null;
  type: string;
  subject_id: string;
  account_id: string | null;
  user_id: string | null;
  api_key_id: string | null;
  audience: string;
  data: string;
  created_at: number;
}

interface CursorRow {
  name: string;
  position: number;
}

export interface JobRow {
  id: string;
  kind: string;
  payload: string;
  status: 'waiting' | 'done' | 'failed';
  /** When it is due. A claim moves this ahead, so the job of a dead process falls due again by itself. */
  run_at: number;
  attempts: number;
  claim: string | null;
  merge_key: string | null;
  outcome: string | null;
  created_at: number;
  finished_at: number | null;
}

interface ScheduleRow {
  kind: string;
  next_run_at: number;
}

/** What the operator sets while the server runs. The value is JSON. */
interface OptionRow {
  name: string;
  value: string;
}

interface SigningKeyRow {
  purpose: string;
  generation: number;
  sealed_secret: string;
  created_at: number;
}

interface IdempotencyKeyRow {
  id: string;
  fingerprint: string;
  claim: string;
  claimed_at: number;
  applied_at: number | null;
  sealed_response: string | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    events: EventRow;
    cursors: CursorRow;
    jobs: JobRow;
    schedules: ScheduleRow;
    options: OptionRow;
    signing_keys: SigningKeyRow;
    idempotency_keys: IdempotencyKeyRow;
  }
}
