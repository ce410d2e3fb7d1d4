import type { RegistryOwner, SignedTransaction, Slot } from '../../adapters/chain/registry-owner';
import { inBatches } from '../../platform/collections';
import { isDuplicateKey } from '../../platform/database/dialect';
import { toJson } from '../../platform/database/json';
import type { LedgerTransactionRow } from '../../platform/database/tables/ledger';
import { newId } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { merkleTree } from './hashing';
import { findDeployment } from './registry';

const BATCH_SIZE = 2000;
const PROOFS_PER_STATEMENT = 100;

interface Batch {
  root: string;
  proofs: { sequence: number; proof: string[] }[];
}

/** Signs and stores the deployment, or else an anchor for the waiting records. Resolves to whether there was either. */
export async function signNextTransaction(
  services: Services,
  owner: RegistryOwner,
  slot: Slot,
  recordedBy: number,
): Promise<boolean> {
  const deployment = await findDeployment(services.db, owner.address, slot.chainId);
  const batch = deployment && (await gatherBatch(services, slot, recordedBy));
  if (deployment && !batch) return false;

  const signed = batch
    ? await owner.signAnchor(slot, deployment.registry, batch.root)
    : await owner.signDeployment(slot);
  try {
    await store(services, { ...slot, ...signed, signer: owner.address }, batch);
  } catch (error) {
    // Another worker took the nonce. Ours was never broadcast, so nothing is lost.
    if (!isDuplicateKey(error)) throw error;
  }
  return true;
}

async function gatherBatch({ db }: Services, slot: Slot, recordedBy: number): Promise<Batch | undefined> {
  const records = await db('ledger_records')
    .whereNull('transaction_id')
    .where('created_at', '<=', recordedBy)
    .orderBy('sequence')
    .limit(BATCH_SIZE)
    .select('sequence', 'hash');
  if (records.length === 0) return undefined;

  const hashes = records.map((record) => record.hash);
  const tree = merkleTree(hashes, slot.nonce);
  const proofs: Batch['proofs'] = [];
  for (const [index, { sequence }] of records.entries()) {
    proofs.push({ sequence, proof: tree.getProof(index) });
    // The library checks each proof that it gives, which for a full batch would hold up requests.
    if (index % 50 === 49) await new Promise((resolve) => setImmediate(resolve));
  }
  return { root: tree.root, proofs };
}

function store(
  services: Services,
  signed: Slot & SignedTransaction & { signer: string },
  batch: Batch | undefined,
): Promise<void> {
  return transact(services, async ({ db, chain, now }) => {
    const transaction: LedgerTransactionRow = {
      id: newId(),
      chain_id: signed.chainId,
      network: chain.isLocal ? 'local' : 'configured',
      signer: signed.signer,
      nonce: signed.nonce,
      registry: signed.registry,
      root: batch?.root ?? null,
      hash: signed.hash,
      raw: signed.raw,
      other_versions: toJson([]),
      explorer_url: chain.explorerUrl ?? null,
      status: 'pending',
      signed_at: now,
      priced_at: now,
      block_number: null,
      mined_at: null,
    };
    await db('ledger_transactions').insert(transaction);
    for (const proofs of inBatches(batch?.proofs ?? [], PROOFS_PER_STATEMENT)) {
      const proof = db.raw(
        `case sequence ${'when ? then ? '.repeat(proofs.length)}end`,
        proofs.flatMap(({ sequence, proof }) => [sequence, toJson(proof)]),
      );
      const sequences = proofs.map(({ sequence }) => sequence);
      await db('ledger_records').whereIn('sequence', sequences).update({ transaction_id: transaction.id, proof });
    }
  });
}
