import { iso } from '../../platform/clock';
import type { JobRow } from '../../platform/database/tables/platform';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { found, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { withoutPersonalData } from './cause';
import { recordAction } from './record-action';
import { obstacleTo, reopen } from './redo';

/** The payload is never shown: it can hold a letter, or name a Private asset. */
export const listFailedJobs: Handler<'listFailedJobs'> = async (request) => {
  const { db, query } = request;
  const order = { table: 'jobs', column: 'run_at', direction: 'desc' } as const;
  const page = await readPage<JobRow>(db, db('jobs').where({ status: 'failed' }), order, query);
  const results = page.results.map(async (job) => ({
    id: job.id,
    kind: job.kind,
    attempts: job.attempts,
    cause: withoutPersonalData(job.outcome ?? ''),
    failedAt: iso(job.finished_at ?? job.run_at),
    obstacle: await obstacleTo(request, job),
  }));
  return { ...page, results: await Promise.all(results) };
};

async function lockFailedJob({ db }: Change, id: string): Promise<JobRow> {
  return found(await db('jobs').where({ id, status: 'failed' }).forUpdate().first(), 'failed job');
}

export const retryFailedJob: Handler<'retryFailedJob'> = (request) =>
  transact(request, async (change) => {
    const job = await lockFailedJob(change, change.path.id);
    const obstacle = await obstacleTo(change, job);
    if (obstacle) throw new Problem('wrong-state', obstacle);
    await reopen(change, job);
    await change
      .db('jobs')
      .where({ id: job.id })
      .update({ status: 'waiting', attempts: 0, run_at: change.now, finished_at: null });
    await recordAction(change, 'job.retried', job.id, { kind: job.kind });
  });

export const dismissFailedJob: Handler<'dismissFailedJob'> = (request) =>
  transact(request, async (change) => {
    const { id, kind } = await lockFailedJob(change, change.path.id);
    await change.db('jobs').where({ id }).delete();
    await recordAction(change, 'job.dismissed', id, { kind });
  });
