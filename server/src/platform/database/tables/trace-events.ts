import type { Schema } from '../../api';
import type { Json } from '../json';

/** The events of one project and environment. */
export interface EventStream {
  project_id: string;
  environment: Schema<'TraceEnvironment'>;
}

/** Whoever changes a stream's events holds this row's lock. */
export interface TraceStreamRow extends EventStream {
  /** Rises with each batch that stores an event, and with each void. */
  revision: number;
  /** All amounts and quantities that count, added without their signs. No sum of the stream's events exceeds it. */
  magnitude: number;
  /** What it costs to read the stream's `trace_batch_sums`, counted in sums. */
  unfolded: number;
  /** Moments, in order, at which its days and months are cut in two. The second part starts at the cut. */
  cuts: Json<number[]>;
}

/** What the sender said, in one spelling, so that a repeat compares equal. */
export interface EventContent {
  id: string;
  type: Schema<'TraceEventType'>;
  occurred_at: number;
  asset_id: string | null;
  quantity: number | null;
  amount: number | null;
  currency: string | null;
  platform: string | null;
  territory: string | null;
  url: string | null;
}

export interface TraceEventRow extends EventStream, EventContent {
  received_at: number;
  import_id: string | null;
  /** The stream's revisions that added it and that voided it. */
  added_in: number;
  voided_in: number | null;
}

/** A sum of the events that count. Its key can hold no null, so an empty string stands for "none". */
export interface TraceRollupRow extends EventStream {
  /** `day-overall` leaves platform and territory out, so that a long chart reads few rows. */
  grain: 'month' | 'day' | 'day-overall';
  type: Schema<'TraceEventType'>;
  starts_at: number;
  asset_id: string;
  platform: string;
  territory: string;
  currency: string;
  month_starts_at: number;
  events: number;
  quantity: number;
  amount: number;
}

/** Events of one day, or of its part up to a cut, that are alike in all that a report can ask for. An empty string stands for "none". */
export type DaySum = [
  type: Schema<'TraceEventType'>,
  startsAt: number,
  asset: string,
  platform: string,
  territory: string,
  currency: string,
  events: number,
  quantity: number,
  amount: number,
];

/** The sums of one batch, until they are folded into `trace_rollups`. */
interface TraceBatchSumsRow extends EventStream {
  revision: number;
  type: EventContent['type'];
  first_day: number;
  last_day: number;
  sums: Json<DaySum[]>;
}

export interface TraceVoidRow extends EventStream {
  id: string;
  revision: number;
  reason: string;
  selection: Json<Schema<'VoidSelection'>>;
  created_by: string;
  created_at: number;
}

/** What one account may see of a void. A licensor that could see none of its events has no row. */
interface TraceVoidTotalsRow {
  void_id: string;
  account_id: string;
  project_id: string;
  totals: Json<Schema<'EventTotals'>>;
}

declare module 'knex/types/tables' {
  interface Tables {
    trace_streams: TraceStreamRow;
    trace_events: TraceEventRow;
    trace_rollups: TraceRollupRow;
    trace_batch_sums: TraceBatchSumsRow;
    trace_voids: TraceVoidRow;
    trace_void_totals: TraceVoidTotalsRow;
  }
}
