import { moment } from '../../../../common/ledger/record-facts';
import { ChainError } from '../../../../common/ledger/rpc';
import type { Receipt, RegistryOwner, Slot, Version } from '../../adapters/chain/registry-owner';
import { iso, MINUTE } from '../../platform/clock';
import { fromJson, toJson } from '../../platform/database/json';
import type { LedgerRecordRow, LedgerTransactionRow } from '../../platform/database/tables/ledger';
import { recordEvents } from '../../platform/events/log';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { sendTransaction } from './send';

/** Behind a load balancer, one node can count a transaction that the next has not seen yet. */
const RECEIPT_PATIENCE_MS = 10 * MINUTE;
const BLOCK_PATIENCE_MS = 3 * MINUTE;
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

  const isOverdue = nonceIsUsed && clock.now() - transaction.priced_at > RECEIPT_PATIENCE_MS;
  const mined = (await minedVersion(owner, transaction)) ?? (isOverdue && (await unknownVersion(owner, transaction)));
  if (!mined) {
    if (isOverdue) await abandon(services, id, 'something else that holds the key used its nonce');
    return isOverdue;
  }
  if (mined.receipt.confirmations < chain.confirmationsOn(next.chainId)) {
    await assertGrowing(services, owner, transaction);
    return false;
  }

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

/** A wallet that was told to speed it up signs a version of its own, and a restored backup lacks the later ones. */
async function unknownVersion(
  owner: RegistryOwner,
  { registry, root }: LedgerTransactionRow,
): Promise<MinedVersion | undefined> {
  const version = root === null ? undefined : await owner.anchorOf(registry, root);
  if (!version) return undefined;
  const receipt = await owner.receipt(version.hash);
  if (!receipt) throw new ChainError(`The node has no receipt for the mined transaction ${version.hash}.`);
  return { ...version, receipt };
}

/** Without new blocks the confirmations never come, and every later record waits behind this transaction. */
async function assertGrowing(
  { clock }: Services,
  owner: RegistryOwner,
  { priced_at }: LedgerTransactionRow,
): Promise<void> {
  const longAgo = clock.now() - BLOCK_PATIENCE_MS;
  if (priced_at > longAgo) return;
  const newest = (await owner.newestBlockTime()).getTime();
  if (newest > longAgo) return;
  throw new ChainError(
    `A transaction waits for confirmations, but the node has had no new block since ${moment(iso(newest))}. ` +
      'If this chain makes blocks only for transactions, set CHAIN_CONFIRMATIONS to 1.',
  );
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
