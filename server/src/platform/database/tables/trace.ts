import type { Schema } from '../../api';

export interface TraceKeyRow {
  id: string;
  project_id: string;
  environment: Schema<'Environment'>;
  name: string;
  description: string;
  client_id: string;
  secret_hash: string;
  secret_preview: string;
  /** Rises with each new secret. A token names the one it was traded for, so it stops with it. */
  generation: number;
  created_by: string;
  created_at: number;
  last_used_at: number | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    trace_keys: TraceKeyRow;
  }
}
