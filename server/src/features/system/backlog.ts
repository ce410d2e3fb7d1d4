import type { Queryable } from '../../platform/database/connection';

export interface JobBacklog {
  kind: string;
  /** `delayed` jobs wait for their time: a retry, or a part that is away. */
  state: 'due' | 'running' | 'delayed' | 'failed';
  total: number;
  earliestRunAt: number;
}

export interface Backlog {
  total: number;
  oldestAt: number | null;
}

export function readJobBacklog(db: Queryable, now: number): Promise<JobBacklog[]> {
  const state = `case when status = 'failed' then 'failed' when run_at <= ? then 'due'
    when claim is null then 'delayed' else 'running' end`;
  return db('jobs')
    .whereIn('status', ['waiting', 'failed'])
    .groupBy('kind', 'state')
    .select<JobBacklog[]>('kind', db.raw(`${state} as state, count(*) as total, min(run_at) as earliestRunAt`, [now]));
}

/** When the oldest event was recorded that one of these readers of the log has not taken. */
export async function oldestUnreadEventAt(db: Queryable, readers: string[]): Promise<number | undefined> {
  const slowest = db('cursors').whereIn('name', readers).min('position');
  const oldest =
    (await db('events').where('position', '>', slowest).orderBy('position').first('created_at')) ??
    (await db('events').whereNull('position').orderBy('sequence').first('created_at'));
  return oldest?.created_at;
}

/** The ledger records that are not confirmed on the chain. */
export async function readLedgerBacklog(db: Queryable): Promise<Backlog> {
  const pending = await db('ledger_transactions').where({ status: 'pending' }).pluck('id');
  return db('ledger_records')
    .whereNull('transaction_id')
    .orWhereIn('transaction_id', pending)
    .first<Backlog>(db.raw('count(*) as total, min(created_at) as oldestAt'));
}
