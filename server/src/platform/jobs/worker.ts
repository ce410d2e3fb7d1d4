import type { Knex } from 'knex';
import { SECOND } from '../clock';
import type { JobRow } from '../database/tables/platform';
import { createCursors, deliverEvents, stampEvents, type Subscriber } from '../events/relay';
import type { Services } from '../services';
import type { JobKind } from './catalogue';
import type { Jobs } from './job';
import { claimAlone, claimJob, handBackJob, runJob } from './runner';
import { createSchedules, enqueueDueSchedules } from './schedules';

const POLL_MS = SECOND;
/** Relaying takes two transactions, so a stream of events is relayed in batches. */
const RELAY_SPACING_MS = 300;
/** How long a due job is left to the queue. */
const OFFER_MS = 500;

/** Relays the event log and runs the jobs in the outbox. Any number may share a database. */
export interface Worker {
  start(): void;
  /** Looks for work now rather than at the next poll, unless it is busy. */
  wake: () => void;
  /** Works until nothing is due or running, with no spacing between jobs. */
  drain(): Promise<void>;
  /** Waits for the jobs that are running. */
  stop(): Promise<void>;
  /** Makes the jobs that are running due again. Only for a process that is about to end. */
  handBack(): Promise<void>;
}

export async function createWorker(
  services: Services,
  jobs: Jobs,
  subscribers: readonly Subscriber[],
): Promise<Worker> {
  const kinds = Object.keys(jobs).filter((kind): kind is JobKind => kind in jobs);
  const intervals = new Map(kinds.flatMap((kind) => (jobs[kind].everyMs ? [[kind, jobs[kind].everyMs] as const] : [])));
  await createCursors(services, subscribers);
  await createSchedules(services, intervals);

  const running = new Map<string, { kind: JobKind; claimed: JobRow; done: Promise<void> }>();
  const startedAt = new Map<JobKind, number>();
  let draining = 0;
  let poll: NodeJS.Timeout | undefined;
  let rounds = Promise.resolve(false);
  let woken = false;
  let relayPause: NodeJS.Timeout | undefined;
  const queue = services.redis?.jobs;
  let stopConsuming: (() => Promise<void>) | undefined;
  let afterOffers: NodeJS.Timeout | undefined;

  const isRested = (kind: JobKind): boolean =>
    draining > 0 || performance.now() - (startedAt.get(kind) ?? -Infinity) >= (jobs[kind].spacingMs ?? 0);
  const isFull = (kind: JobKind): boolean =>
    [...running.values()].filter((job) => job.kind === kind).length >= (jobs[kind].concurrency ?? 1);
  const hasRoom = (kind: JobKind): boolean => isRested(kind) && !isFull(kind);
  /** With a wide queue full, the cores are taken. Other work is then looked for only at a poll, or when a job ends. */
  const isBusy = (): boolean => kinds.some((kind) => (jobs[kind].concurrency ?? 1) > 1 && isFull(kind));

  function report(err: unknown): false {
    services.log.error({ err }, 'Background work failed and will be tried again');
    return false;
  }

  function dueJobs(): Knex.QueryBuilder<JobRow, JobRow[]> {
    return services
      .db<JobRow, JobRow[]>('jobs')
      .where({ status: 'waiting' })
      .where('run_at', '<=', services.clock.now())
      .whereIn('kind', kinds.filter(hasRoom))
      .whereNotIn('id', [...running.keys()]);
  }

  /** Resolves to false if the job must wait for another process to finish one of its kind. */
  async function startJob(row: JobRow): Promise<boolean> {
    const kind = kinds.find((known) => known === row.kind);
    if (!kind || !hasRoom(kind)) return true;
    const isScheduled = intervals.has(kind);
    const claimed = await (isScheduled ? claimAlone(services, row) : claimJob(services, row));
    if (!claimed) return !isScheduled;
    startedAt.set(kind, performance.now());
    const done = runJob<JobKind>(services, jobs[kind], claimed)
      .catch(report)
      .then(() => {
        running.delete(row.id);
        wake();
      });
    running.set(row.id, { kind, claimed, done });
    return true;
  }

  /** A new job goes through the queue. One that is still here a moment later is taken directly, so none can be lost. */
  async function startDueJobs(): Promise<boolean> {
    const due = await dueJobs().orderBy('run_at').limit(10);
    const isNew = (row: JobRow): boolean => row.run_at > services.clock.now() - OFFER_MS;
    const offered = draining === 0 && queue?.isUp() ? due.filter(isNew) : [];
    if (offered.length > 0) {
      queue?.offer(offered);
      afterOffers ??= setTimeout(() => {
        afterOffers = undefined;
        wake();
      }, OFFER_MS).unref();
    }
    let mayBeMore = false;
    for (const row of due) if (!offered.includes(row) && (await startJob(row))) mayBeMore = true;
    return mayBeMore;
  }

  /** It takes its turn among the rounds, or both could fill the same room. */
  async function takeOffer(id: string): Promise<void> {
    rounds = rounds
      .then(async () => {
        if (poll) for (const row of await dueJobs().where({ id })) await startJob(row);
        return false;
      })
      .catch(report);
    await rounds;
  }

  /** One step's failure must not starve the others. Resolves to whether any found work. */
  async function relay(): Promise<boolean> {
    await enqueueDueSchedules(services, intervals).catch(report);
    const stamped = await stampEvents(services).catch(report);
    return (await deliverEvents(services, subscribers, report).catch(report)) || stamped;
  }

  async function round(): Promise<boolean> {
    const relayed = (draining > 0 || !relayPause) && (await relay());
    const started = await startDueJobs().catch(report);
    if (relayed && !relayPause) {
      const resume = (): void => {
        relayPause = undefined;
        wake();
      };
      relayPause = setTimeout(resume, isBusy() ? POLL_MS : RELAY_SPACING_MS).unref();
    }
    return started || relayed;
  }

  function wake(): void {
    if (!poll || woken) return;
    woken = true;
    rounds = rounds.then(async () => {
      // SQLite answers without leaving the microtask queue, so a long backlog would otherwise starve requests.
      await new Promise((resolve) => setImmediate(resolve));
      woken = false;
      if (poll && (await round()) && !isBusy()) wake();
      return false;
    });
  }

  return {
    wake(): void {
      if (!isBusy()) wake();
    },
    start(): void {
      poll ??= setInterval(wake, POLL_MS);
      stopConsuming ??= queue?.consume(takeOffer);
      wake();
    },
    async drain(): Promise<void> {
      draining++;
      try {
        for (;;) {
          rounds = rounds.then(async () => {
            // A job that ends during the round may leave work that the round has already looked for.
            const wasBusy = running.size > 0;
            return (await round()) || wasBusy;
          });
          const mayBeMore = await rounds;
          if (running.size > 0) await Promise.race([...running.values()].map((job) => job.done));
          else if (!mayBeMore) return;
        }
      } finally {
        draining--;
      }
    },
    async stop(): Promise<void> {
      clearInterval(poll);
      poll = undefined;
      await stopConsuming?.();
      stopConsuming = undefined;
      await rounds;
      await Promise.all([...running.values()].map((job) => job.done));
    },
    async handBack(): Promise<void> {
      await Promise.all([...running.values()].map((job) => handBackJob(services, job.claimed)));
    },
  };
}
