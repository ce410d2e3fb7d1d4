import type { Receipt, RegistryOwner, Slot, Version } from '../../adapters/chain/registry-owner';
import { MINUTE } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { LedgerRecordRow, LedgerTransactionRow } from '../../platform/database/tables/ledger';
import { recordEvents } from '../../platform/events/log';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { sendTransaction } from './send';

/** Behind a load balancer, one node can count a transaction that the next has not seen yet. */
const RECEIPT_PATIENCE_MS = 10 * MINUTE;
const REORGANIZATION_WATCH_MS = 30 * MINUTE;

type MinedVersion = Version & { receipt: Receipt };
type ConfirmedRecord = Pick<LedgerRecordRow, 'hash' | 'subject_type' | 'subject_id'> & { audience: string };

/** Gives the chain a stored transaction if it lacks it, and notes the outcome. Resolves to whether anything changed. */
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
    if (!chain.isLocal && transaction.status === 'confirmed') {
      await db('ledger_transactions').where({ id }).update({ status: 'pending', priced_at: clock.now() });
      return true;
    }
    await sendTransaction(services, owner, transaction);
  }

  const mined = await minedVersion(owner, transaction);
  if (!mined) {
    const overdue = nonceIsUsed && clock.now() - transaction.priced_at > RECEIPT_PATIENCE_MS;
    if (!overdue || (await owner.holds(transaction.registry, transaction.root ?? undefined))) return false;
    await abandon(services, id, 'something else that holds the key used its nonce');
    return true;
  }
  if (mined.receipt.confirmations < chain.confirmations) return false;

  if (mined.receipt.succeeded) await confirm(services, id, mined);
  else await abandon(services, id, 'it was reverted');
  return true;
}

export async function minedVersion(
  owner: RegistryOwner,
  transaction: LedgerTransactionRow,
): Promise<MinedVersion | undefined> {
  for (const version of versionsOf(transaction)) {
    const receipt = await owner.receipt(version.hash);
    if (receipt) return { ...version, receipt };
  }
  return undefined;
}

function versionsOf({ hash, raw, other_versions }: LedgerTransactionRow): Version[] {
  return [{ hash, raw }, ...fromJson(other_versions)];
}

/** A reorganization can drop a transaction and mine it again between two rounds, which leaves the nonce as it was. */
export async function followRecentBlocks(services: Services, owner: RegistryOwner, next: Slot): Promise<void> {
  const { db, chain, clock } = services;
  if (chain.isLocal) return;
  const latest = await db('ledger_transactions')
    .where({ chain_id: next.chainId, signer: owner.address, nonce: next.nonce - 1, status: 'confirmed' })
    .where('priced_at', '>', clock.now() - REORGANIZATION_WATCH_MS)
    .first();
  const mined = latest && (await minedVersion(owner, latest));
  if (!mined?.receipt.succeeded || !latest) return;
  const hasMoved = mined.hash !== latest.hash || mined.receipt.minedAt.getTime() !== latest.mined_at;
  if (hasMoved) await confirm(services, latest.id, mined);
}

function confirm(services: Services, id: string, { hash, raw, receipt }: MinedVersion): Promise<void> {
  return transact(services, async (change) => {
    const { db } = change;
    const before = await db('ledger_transactions').where({ id }).forUpdate().first();
    if (!before || before.status === 'abandoned') return;
    await db('ledger_transactions')
      .where({ id })
      .update({
        status: 'confirmed',
        hash,
        raw,
        other_versions: toJson(versionsOf(before).filter((version) => version.hash !== hash)),
        block_number: receipt.blockNumber,
        mined_at: receipt.minedAt.getTime(),
      });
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
