import { isDevelopmentChain } from '../../../../common/ledger/development-chains';
import { liveLicenses } from '../../access/visibility';
import type { Handler } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { findDeployment, registryOwner } from './registry';
import { loadRecord, presentBlockchain, type TracedRecord } from './summaries';

export const getLedger: Handler<'getLedger'> = async (request) => {
  const { db, chain, settings } = request;
  const deployment = await findDeployment(db, registryOwner(request).address, chain.chainId);
  if (!deployment) throw new Problem('unavailable', 'The registry has not been deployed on the chain yet.');

  return {
    chainId: deployment.chain_id,
    registry: deployment.registry,
    signer: deployment.signer,
    local: isDevelopmentChain(deployment.chain_id),
    // A configured URL often holds an API key, so not even the demo shows one.
    rpcUrl: settings.demo && chain.isLocal ? chain.rpcUrl : undefined,
  };
};

export const getLedgerRecord: Handler<'getLedgerRecord'> = async (request) => {
  const record = found(await loadRecord(request.db, request.path.hash), 'record');
  return { hash: record.hash, ...presentBlockchain(record, request.origin), inForce: await isInForce(request, record) };
};

/** Undefined for an asset's record. */
export async function isInForce({ db, clock }: Services, record: TracedRecord): Promise<boolean | undefined> {
  if (record.subject_type !== 'license') return undefined;
  const live = await db('licenses').where({ id: record.subject_id }).where(liveLicenses(clock.now())).pluck('id');
  return live.length > 0;
}
