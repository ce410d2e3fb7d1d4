import type { Schema } from '../../api';
import type { Json } from '../json';
import type { EventStream } from './trace-events';

/** The file itself is not kept. Its events carry this id. */
export interface RevenueImportRow extends EventStream {
  id: string;
  filename: string;
  sha256: string;
  counts: Json<Schema<'RowCounts'>>;
  totals: Json<Schema<'EventTotals'>>;
  created_by: string;
  created_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    revenue_imports: RevenueImportRow;
  }
}
