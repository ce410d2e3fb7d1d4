import type { Queryable } from '../../platform/database/connection';
import { toJson } from '../../platform/database/json';
import type { EventStream, TraceStreamRow } from '../../platform/database/tables/trace-events';
import type { Change } from '../../platform/transaction';

export const keyOf = ({ project_id, environment }: EventStream): EventStream => ({ project_id, environment });

/** Until the transaction ends, the stream's events stay as they are at the revision that this gives. */
export async function lockStream({ db }: Pick<Change, 'db'>, stream: EventStream): Promise<TraceStreamRow> {
  const key = keyOf(stream);
  const row = await db('trace_streams').where(key).forUpdate().first();
  if (row) return row;
  // A merge takes the row's lock at once. After an ignored insert, two waiters would deadlock over it.
  await db('trace_streams')
    .insert({ ...key, revision: 0, magnitude: 0, unfolded: 0, cuts: toJson([]) })
    .onConflict(['project_id', 'environment'])
    .merge(['environment']);
  return lockStream({ db }, key);
}

export async function currentRevision(db: Queryable, stream: EventStream): Promise<number> {
  return (await db('trace_streams').where(keyOf(stream)).first('revision'))?.revision ?? 0;
}
