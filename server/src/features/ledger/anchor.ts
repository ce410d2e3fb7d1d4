import { ChainError } from '../../../../common/ledger/rpc';
import { SECOND } from '../../platform/clock';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { noteProblem, noteRecovery } from './problems';
import { registryOwner } from './registry';
import { abandonOtherChains, followRecentBlocks, settleTransaction } from './settle';
import { signNextTransaction } from './sign-next';

/** A long replay is cut into several runs, so that it holds up neither start-up nor shutdown. */
const STEPS_PER_RUN = 100;
const MINING_POLL_MS = 2 * SECOND;

/** The schedule notices a chain that has lost transactions, and is also the retry through an outage of any length. */
export const anchorRecords: Job<'ledger.anchor'> = {
  everyMs: 10 * SECOND,
  // A lone record goes at once. A stream of them shares one transaction every few seconds, since each has its fee.
  spacingMs: 3 * SECOND,
  run: advanceLedger,
};

/** Refills the local chain, which starts empty, so that certificates verify from the first request. */
export async function restoreLocalChain(services: Services): Promise<void> {
  if (services.chain.isLocal) await advanceLedger(services);
}

async function advanceLedger(services: Services): Promise<void> {
  const startedAt = services.clock.now();
  try {
    for (let steps = 0; steps < STEPS_PER_RUN; steps++) {
      const outcome = await step(services, startedAt);
      if (outcome === 'mining') await runAgain(services, MINING_POLL_MS);
      if (outcome !== 'advanced') {
        await noteRecovery(services);
        return;
      }
    }
    await runAgain(services, 0);
  } catch (error) {
    if (!(error instanceof ChainError)) throw error;
    if (await noteProblem(services, error)) {
      services.log.warn({ reason: error.message }, 'Ledger records stay pending until the chain takes them');
    }
  }
}

/** One transaction is open at a time. Records that arrive during a run wait for the next, and share one. */
async function step(services: Services, recordedBy: number): Promise<'advanced' | 'mining' | 'idle'> {
  const owner = registryOwner(services);
  const next = await owner.nextNonce();
  await abandonOtherChains(services, owner.address, next.chainId);

  const ours = services.db('ledger_transactions').where({ chain_id: next.chainId, signer: owner.address });
  const open =
    (await ours.clone().where({ nonce: next.nonce }).first()) ??
    (await ours.clone().where({ status: 'pending' }).orderBy('nonce').first());

  if (open) return (await settleTransaction(services, owner, next, open)) ? 'advanced' : 'mining';
  await followRecentBlocks(services, owner, next);
  return (await signNextTransaction(services, owner, next, recordedBy)) ? 'advanced' : 'idle';
}

async function runAgain(services: Services, afterMs: number): Promise<void> {
  await transact(services, (change) =>
    enqueueJob(change, 'ledger.anchor', {}, { runAt: change.now + afterMs, mergeKey: 'again' }),
  );
}
