import { Gauge, Registry } from 'prom-client';
import { oldestUnreadEventAt, readJobBacklog, readLedgerBacklog } from '../features/system/backlog';
import { jobs, subscribers } from '../jobs';
import { SECOND } from '../platform/clock';
import { succeedsWithin, within } from '../platform/deadline';
import { readOption } from '../platform/options';
import type { Services } from '../platform/services';

/** Prometheus waits ten seconds unless it is told otherwise. */
const PATIENCE_MS = 3 * SECOND;

type NewGauge = (name: string, help: string, labelNames?: string[]) => Gauge;

/** Made afresh for each scrape, so that what cannot be read now is absent rather than stale. */
export async function readGauges(services: Services): Promise<Registry> {
  const registry = new Registry();
  const gauge: NewGauge = (name, help, labelNames = []) => new Gauge({ name, help, labelNames, registers: [registry] });
  const up = gauge('licet_part_up', 'Whether a part that is in use answers.', ['part']);

  const probes: Record<string, Promise<boolean> | undefined> = {
    database: succeedsWithin(PATIENCE_MS, readBacklogs(services, gauge, up)),
    files: succeedsWithin(PATIENCE_MS, services.storage.check()),
    redis: services.redis && succeedsWithin(PATIENCE_MS, services.redis.check()),
    scanner: services.scanner && within(PATIENCE_MS, services.scanner.isUp()).catch(() => false),
  };
  for (const [part, probe] of Object.entries(probes)) if (probe) up.set({ part }, Number(await probe));
  return registry;
}

async function readBacklogs({ db, clock }: Services, gauge: NewGauge, up: Gauge): Promise<void> {
  const now = clock.now();
  const ageOf = (time: number | null | undefined): number => Math.max(0, now - (time ?? now)) / SECOND;
  const backlog = await readJobBacklog(db, now);
  const readers = subscribers.map(({ name }) => name);
  const unreadSince = await oldestUnreadEventAt(db, readers);
  const ledger = await readLedgerBacklog(db);
  const chainProblem = await readOption(db, 'chainProblem');

  const counts = gauge('licet_jobs', 'Jobs that are due, running, delayed or failed.', ['kind', 'state']);
  for (const { kind, state, total } of backlog) counts.set({ kind, state }, total);
  const ages = gauge('licet_job_lag_seconds', 'How long the oldest due job has waited for a worker.', ['kind']);
  for (const kind of Object.keys(jobs)) {
    ages.set({ kind }, ageOf(backlog.find((row) => row.kind === kind && row.state === 'due')?.earliestRunAt));
  }
  gauge('licet_event_lag_seconds', 'The age of the oldest event that a reader has not taken.').set(ageOf(unreadSince));
  gauge('licet_chain_waiting_records', 'Ledger records that are not confirmed.').set(ledger.total);
  gauge('licet_chain_lag_seconds', 'The age of the oldest record that is not confirmed.').set(ageOf(ledger.oldestAt));
  // The sender's last word, since a provider may bill each call to its node.
  up.set({ part: 'chain' }, Number(chainProblem?.endedAt !== null));
}
