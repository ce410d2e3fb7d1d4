import { toJson } from '../database/json';
import { newId } from '../ids';
import type { Services } from '../services';
import type { Change } from '../transaction';
import type { JobKind, JobPayloads } from './catalogue';

/** A job returns this while something it needs is away. Waiting uses up no attempt. */
interface Postponement {
  postponeMs: number;
  reason: string;
}

/** Marks the job as done in its own last transaction, which saves a commit. */
type MarkDone = (change: Change) => Promise<void>;

export interface Job<Kind extends JobKind> {
  /** May run more than once for one payload, so it must be idempotent. A throw is retried with backoff. */
  run(
    services: Services,
    payload: JobPayloads[Kind],
    markDone?: MarkDone,
  ): Promise<Postponement | undefined> | Promise<void>;
  /**
   * Commits with the job's final failure, to put its subject into a state that people can see.
   * features/operator/redo.ts must undo it, or an operator's retry would find nothing to do.
   */
  giveUp?(change: Change, payload: JobPayloads[Kind]): Promise<void>;
  /** 8 by default. */
  maxAttempts?: number;
  /** How many run at once in one process. 1 by default. */
  concurrency?: number;
  /** The least time between two starts in one process, so that a burst of work is done in few runs. */
  spacingMs?: number;
  /** Also runs by itself at this interval, with an empty payload. Only one runs at a time among all workers. */
  everyMs?: number;
}

export type Jobs = { [Kind in JobKind]: Job<Kind> };

export interface JobOptions {
  runAt?: number;
  /** Nothing is added while a job of this kind with the same key has not started yet. */
  mergeKey?: string;
}

/** The outbox: the job commits with the change that asks for it. */
export async function enqueueJob<Kind extends JobKind>(
  { db, now }: Change<unknown>,
  kind: Kind,
  payload: JobPayloads[Kind],
  options: JobOptions = {},
): Promise<void> {
  await db('jobs')
    .insert({
      id: newId(),
      kind,
      payload: toJson(payload),
      status: 'waiting',
      run_at: options.runAt ?? now,
      attempts: 0,
      merge_key: options.mergeKey === undefined ? null : `${kind}:${options.mergeKey}`,
      created_at: now,
    })
    .onConflict()
    .ignore();
}
