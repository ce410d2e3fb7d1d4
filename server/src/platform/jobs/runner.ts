import { MINUTE, SECOND } from '../clock';
import { fromJson } from '../database/json';
import type { JobRow } from '../database/tables/platform';
import { newId } from '../ids';
import { missingPart } from '../outages';
import { reasonOf } from '../safe-errors';
import type { Services } from '../services';
import { truncate } from '../text';
import { transact } from '../transaction';
import type { JobKind, JobPayloads } from './catalogue';
import type { Job } from './job';

const LEASE_MS = 45 * SECOND;
const HEARTBEAT_MS = 10 * SECOND;
const DEFAULT_ATTEMPTS = 8;

/** Takes the job, unless another worker was quicker. The attempt counts at once, so a job that kills us ends too. */
export async function claimJob({ db, clock }: Services, job: JobRow): Promise<JobRow | undefined> {
  const claimed = { claim: newId(), attempts: job.attempts + 1, run_at: clock.now() + LEASE_MS, merge_key: null };
  const taken = await db('jobs').where({ id: job.id, status: 'waiting', run_at: job.run_at }).update(claimed);
  return taken === 1 ? { ...job, ...claimed } : undefined;
}

/** Like `claimJob`, but not while any process runs another of its kind. The schedule's row is the lock. */
export function claimAlone(services: Services, job: JobRow): Promise<JobRow | undefined> {
  const { kind } = job;
  return transact(services, async (change) => {
    const { db, now } = change;
    await db('schedules').where({ kind }).forUpdate();
    const running = db('jobs').where({ status: 'waiting', kind }).whereNotNull('claim');
    // The upper end only keeps the jobs that are planned for later out of the search.
    const other = await running
      .where('run_at', '>', now)
      .where('run_at', '<', now + 2 * LEASE_MS)
      .first('id');
    return other ? undefined : claimJob(change, job);
  });
}

/** The job is due again at once, and has lost no attempt. */
export async function handBackJob({ db, clock }: Services, { id, claim, attempts }: JobRow): Promise<void> {
  await db('jobs')
    .where({ id, claim })
    .update({ claim: null, run_at: clock.now(), attempts: attempts - 1 });
}

/** Runs a claimed job and writes its outcome on its row. */
export async function runJob<Kind extends JobKind>(services: Services, job: Job<Kind>, row: JobRow): Promise<void> {
  const { clock } = services;
  const log = services.log.child({ job: row.id, kind: row.kind, attempt: row.attempts });
  const payload = fromJson<JobPayloads[Kind]>(row.payload);
  const maxAttempts = job.maxAttempts ?? DEFAULT_ATTEMPTS;
  const ours = { id: row.id, claim: row.claim };
  const release = (values: Partial<JobRow>, db = services.db): Promise<number> =>
    db('jobs')
      .where(ours)
      .update({ ...values, claim: null });

  const heartbeat = setInterval(() => {
    services
      .db('jobs')
      .where(ours)
      .update({ run_at: clock.now() + LEASE_MS })
      .catch((err: unknown) => log.warn({ err }, 'Could not extend the claim on a job'));
  }, HEARTBEAT_MS);

  try {
    if (row.attempts > maxAttempts) throw new Error('The process stopped during the last attempt.');
    const marked = { isDone: false };
    const markDone = async ({ db }: Pick<Services, 'db'>): Promise<void> => {
      await release({ status: 'done', finished_at: clock.now(), outcome: null }, db);
      marked.isDone = true;
    };
    const wait = await job.run({ ...services, log }, payload, markDone);
    if (wait) {
      const outcome = truncate(wait.reason, 1000);
      await release({ run_at: clock.now() + wait.postponeMs, attempts: row.attempts - 1, outcome });
    } else if (!marked.isDone) {
      await markDone(services);
    }
  } catch (err) {
    const outcome = truncate(reasonOf(err), 1000);
    if (missingPart(err)) {
      log.warn({ err }, 'A job waits for a part that is away');
      await putBack(services, row, outcome);
    } else if (row.attempts < maxAttempts) {
      log.warn({ err }, 'A job failed and will be retried');
      await release({ run_at: clock.now() + backoff(row.attempts), outcome });
    } else {
      log.error({ err }, 'A job failed for good');
      await transact(services, async (change) => {
        const failed = await release({ status: 'failed', finished_at: change.now, outcome }, change.db);
        if (failed) await job.giveUp?.(change, payload);
      });
    }
  } finally {
    clearInterval(heartbeat);
  }
}

/**
 * An outage uses up no attempt. If it is the database that is away, this goes on trying in the background, where it
 * holds up no shutdown. The pause grows with the job's age, so that a long outage is not met with constant retries.
 */
async function putBack(services: Services, row: JobRow, outcome: string): Promise<void> {
  const { db, clock, log } = services;
  const pauseMs = Math.round(Math.min(Math.max((clock.now() - row.created_at) / 10, SECOND), MINUTE));
  const job = db('jobs').where({ id: row.id, status: 'waiting' });
  try {
    const values = { run_at: clock.now() + pauseMs, attempts: row.attempts - 1, outcome, claim: null };
    if (await job.clone().where({ claim: row.claim }).update(values)) return;
    // The claim ran out during the outage, and another worker has the job.
    await job.where('attempts', '>', row.attempts).decrement('attempts');
  } catch (err) {
    log.warn({ err }, 'Could not put a job back');
    if (missingPart(err)) setTimeout(() => void putBack(services, row, outcome), SECOND).unref();
  }
}

function backoff(attempts: number): number {
  return Math.round(Math.min(SECOND * 3 ** (attempts - 1), 30 * MINUTE) * (0.75 + Math.random() / 4));
}
