import { type ConnectionOptions, Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { SECOND } from '../../platform/clock';
import type { JobRow } from '../../platform/database/tables/platform';

const NAME = 'jobs';
/** BullMQ's own checks run once, and would leave it broken for good if Redis were away just then. */
const COMMON = { prefix: 'licet', skipVersionCheck: true, skipWaitingForReady: true };

/** Hands each due row of the outbox to one process. It carries only ids: claims, retries and outcomes are on the row. */
export interface JobQueue {
  isUp(): boolean;
  /** Returns at once. An offer may be lost, and one that is still in the queue is not doubled. */
  offer(rows: Pick<JobRow, 'id' | 'kind' | 'run_at'>[]): void;
  /** Calls `take` with one offered id at a time. Returns how to stop. */
  consume(take: (id: string) => Promise<void>): () => Promise<void>;
  close(): Promise<void>;
}

interface Link {
  client: Redis;
  /** For the connections that block while they wait for a job. */
  patientOptions: ConnectionOptions;
  isUp: () => boolean;
  onRefusal: (error: unknown) => void;
}

export function openJobQueue({ client, patientOptions, isUp, onRefusal }: Link): JobQueue {
  const queue = new Queue<{ id: string }>(NAME, {
    ...COMMON,
    connection: client,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // The client reports its own errors.
  queue.on('error', () => undefined);

  return {
    isUp,
    offer(rows) {
      if (rows.length === 0) return;
      const offers = rows.map(({ id, kind, run_at }) => ({
        name: kind,
        data: { id },
        opts: { jobId: `${id}@${run_at}` },
      }));
      queue.addBulk(offers).catch(onRefusal);
    },
    consume(take) {
      let consumer: Worker<{ id: string }> | undefined;

      async function drop(): Promise<void> {
        const dropped = consumer;
        consumer = undefined;
        await dropped?.close(true).catch(onRefusal);
      }

      function attend(): void {
        if (consumer || !isUp()) return;
        const opened = new Worker<{ id: string }>(NAME, ({ data }) => take(data.id), {
          ...COMMON,
          connection: patientOptions,
        });
        // Left open, it would try a refused command again without a pause.
        consumer = opened.on('error', (error) => {
          if (consumer !== opened) return;
          onRefusal(error);
          void drop();
        });
      }

      const timer = setInterval(attend, SECOND);
      attend();
      return () => {
        clearInterval(timer);
        return drop();
      };
    },
    close: () => queue.close(),
  };
}
