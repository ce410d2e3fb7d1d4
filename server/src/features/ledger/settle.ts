import type { RegistryOwner, Slot } from '../../adapters/chain/registry-owner';
import { MINUTE } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { LedgerRecordRow, LedgerTransactionRow } from '../../platform/database/tables/ledger';
import { recordEvents } from '../../platform/events/log';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';

/** Behind a load balancer, one node can count a transaction that the next has not seen yet. */
const RECEIPT_PATIENCE_MS = 10 * MINUTE;

type ConfirmedRecord = Pick<LedgerRecordRow, 'hash' | 'subject_type' | 'subject_id'> & { audience: string };

/** Gives the chain a stored transaction if it lacks it, and notes the outcome. Resolves to whether there is one yet. */
export async function settleTransaction(
  services: Services,
  owner: RegistryOwner,
  next: Slot,
  transaction: LedgerTransactionRow,
): Promise<boolean> {
  const { db, chain, clock } = services;
  const { id } = transaction;
  const nonceIsUsed = transaction.nonce < next.nonce;

  if (!nonceIsUsed) {
    // The local chain gets back exactly what it lost. After a reorganization elsewhere, the outcome is open again.
    if (!chain.isLocal) {
      await db('ledger_transactions').where({ id, status: 'confirmed' }).update({ status: 'pending' });
    }
    await owner.broadcast(transaction.raw, new Date(transaction.mined_at ?? transaction.signed_at));
  }

  const receipt = await owner.receipt(transaction.hash);
  if (!receipt) {
    const overdue = nonceIsUsed && clock.now() - transaction.signed_at > RECEIPT_PATIENCE_MS;
    if (!overdue || (await owner.holds(transaction.registry, transaction.root ?? undefined))) return false;
    await abandon(services, id, 'something else that holds the key used its nonce');
    return true;
  }
  if (receipt.confirmations < chain.confirmations) return false;

  if (receipt.succeeded) {
    await confirm(services, id, { block_number: receipt.blockNumber, mined_at: receipt.minedAt.getTime() });
  } else {
    await abandon(services, id, 'it was reverted');
  }
  return true;
}

function confirm(
  services: Services,
  id: string,
  block: Pick<LedgerTransactionRow, 'block_number' | 'mined_at'>,
): Promise<void> {
  return transact(services, async (change) => {
    const { db } = change;
    const before = await db('ledger_transactions').where({ id }).forUpdate().first('status');
    if (!before || before.status === 'abandoned') return;
    await db('ledger_transactions')
      .where({ id })
      .update({ status: 'confirmed', ...block });
    if (before.status === 'confirmed') return;

    const records = await db('ledger_records')
      // Events are indexed by their subject, not by their id.
      .join('events', { 'events.subject_id': 'ledger_records.subject_id', 'events.id': 'ledger_records.event_id' })
      .where({ transaction_id: id })
      .select<ConfirmedRecord[]>('hash', 'subject_type', 'events.subject_id', 'audience');
    await recordEvents(
      change,
      records.map(({ hash, subject_type, subject_id, audience }) => ({
        type: `${subject_type}_record.confirmed` as const,
        subjectId: subject_id,
        audience: fromJson<string[]>(audience),
        data: { hash },
      })),
    );
  });
}

/** After a change of chain or key, nobody would ever settle what was still open on the old one. */
export async function abandonOtherChains(services: Services, signer: string, chainId: number): Promise<void> {
  const pending = await services.db('ledger_transactions').where({ status: 'pending' });
  for (const transaction of pending.filter((row) => row.signer !== signer || row.chain_id !== chainId)) {
    await abandon(services, transaction.id, 'the chain or the key has changed');
  }
}

async function abandon(services: Services, id: string, reason: string): Promise<void> {
  await transact(services, async ({ db }) => {
    await db('ledger_transactions').where({ id }).update({ status: 'abandoned' });
    await db('ledger_records').where({ transaction_id: id }).update({ transaction_id: null, proof: null });
  });
  services.log.warn({ transaction: id, reason }, 'A ledger transaction was abandoned. Its records will be sent again');
}
