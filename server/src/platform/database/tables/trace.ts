import type { Schema } from '../../api';

export interface TraceKeyRow {
  id: string;
  project_id: string;
  environment: Schema<'TraceEnvironment'>;
  name: string;
  description: string;
  client_id: string;
  secret_hash: string;
  secret_preview: string;
  secret_created_at: number;
  /** Rises with each new secret, and on disabling. A token names the one it was traded for, so it stops with it. */
  generation: number;
  created_by: string;
  created_at: number;
  /** Of the present secret. */
  last_used_at: number | null;
  disabled_at: number | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    trace_keys: TraceKeyRow;
  }
}
