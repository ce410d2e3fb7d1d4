import type { RegistryOwner } from '../../adapters/chain/registry-owner';
import type { Queryable } from '../../platform/database/connection';
import type { LedgerTransactionRow } from '../../platform/database/tables/ledger';
import type { Services } from '../../platform/services';

export function registryOwner({ chain, keyring }: Pick<Services, 'chain' | 'keyring'>): RegistryOwner {
  return chain.owner(keyring.secret('chain'));
}

/** The transaction that deployed the signer's registry: on the given chain, else on the one it used last. */
export async function findDeployment(
  db: Queryable,
  signer: string,
  chainId: number | undefined,
): Promise<LedgerTransactionRow | undefined> {
  return db('ledger_transactions')
    .where({ signer, status: 'confirmed', ...(chainId === undefined ? {} : { chain_id: chainId }) })
    .whereNull('root')
    .orderBy('signed_at', 'desc')
    .first();
}
