import { ChainError } from '../../../../common/ledger/rpc';
import { ChainObstacle } from '../../adapters/chain/obstacle';
import type { RegistryOwner } from '../../adapters/chain/registry-owner';
import { MINUTE } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { LedgerTransactionRow } from '../../platform/database/tables/ledger';
import type { Services } from '../../platform/services';

const STUCK_AFTER_MS = 3 * MINUTE;

/** Gives the chain a transaction whose nonce it has not mined, at a higher fee if it is stuck. */
export async function sendTransaction(
  services: Services,
  owner: RegistryOwner,
  transaction: LedgerTransactionRow,
): Promise<void> {
  const { chain, clock } = services;
  const { raw, priced_at, mined_at, signed_at } = transaction;
  const isOverdue = !chain.isLocal && clock.now() - priced_at >= STUCK_AFTER_MS;
  try {
    const wasWaiting = await owner.broadcast(raw, new Date(mined_at ?? signed_at));
    // After an outage, a transaction is old without ever having been passed over.
    if (!isOverdue || !(wasWaiting || (await owner.isOutbid(raw)))) return;
  } catch (error) {
    // Some nodes refuse a low fee instead of keeping the transaction waiting.
    const isRefusal = error instanceof ChainError && !(error instanceof ChainObstacle);
    if (!isRefusal || !isOverdue || !(await owner.isOutbid(raw))) throw error;
  }
  await replace(services, owner, transaction);
}

/** Every version has the same nonce and root, so the chain takes just one. Each is stored before it is broadcast. */
async function replace(
  { db, clock, log }: Services,
  owner: RegistryOwner,
  { id, hash, raw, other_versions }: LedgerTransactionRow,
): Promise<void> {
  const dearer = await owner.signReplacement(raw);
  const now = clock.now();
  const stored = await db('ledger_transactions')
    .where({ id, hash })
    .whereNot({ status: 'confirmed' })
    .update({ ...dearer, priced_at: now, other_versions: toJson([...fromJson(other_versions), { hash, raw }]) });
  // Another worker has replaced or confirmed it meanwhile.
  if (!stored) return;
  log.info({ transaction: id, hash: dearer.hash }, 'A stuck ledger transaction was signed again at a higher fee');
  await owner.broadcast(dearer.raw, new Date(now));
}
