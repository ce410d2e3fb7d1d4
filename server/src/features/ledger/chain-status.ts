import { formatEther, formatUnits } from 'ethers';
import { isDevelopmentChain } from '../../../../common/ledger/development-chains';
import { ChainError } from '../../../../common/ledger/rpc';
import { feesOf } from '../../adapters/chain/fees';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { LedgerTransactionRow } from '../../platform/database/tables/ledger';
import type { Handler } from '../../platform/handler';
import { readOption } from '../../platform/options';
import type { Services } from '../../platform/services';
import { readLedgerBacklog } from '../system/backlog';
import { findDeployment, registryOwner } from './registry';
import { minedVersion } from './settle';
import { networkName } from './summaries';

type Status = Schema<'ChainStatus'>;

const ANCHOR_GAS = 50_000n;
const MOST_ANCHORS_SHOWN = 1_000_000n;

export const getChainStatus: Handler<'getChainStatus'> = async (request) => {
  const { db, chain } = request;
  const signer = registryOwner(request).address;
  const open = await db('ledger_transactions').where({ status: 'pending', signer }).orderBy('nonce').first();
  const { confirmations, chainId: answeredId, ...fromNode } = await askNode(request, open);
  const deployment = await findDeployment(db, signer, answeredId ?? chain.chainId);
  const chainId = answeredId ?? deployment?.chain_id;
  const problem = await readOption(db, 'chainProblem');
  const waiting = await readLedgerBacklog(db);

  return {
    local: chainId !== undefined && isDevelopmentChain(chainId),
    chainId,
    network: chainId === undefined ? undefined : networkName(chain.isLocal, chainId),
    registry: deployment?.registry,
    signer,
    requiredConfirmations: chain.confirmationsOn(chainId),
    maxFeeGwei: formatUnits(chain.maxFee, 'gwei'),
    ...fromNode,
    waitingRecords: waiting.total,
    oldestWaitingAt: optionalIso(waiting.oldestAt),
    openTransaction: open && {
      hash: open.hash,
      purpose: open.root === null ? 'deployment' : 'anchor',
      nonce: open.nonce,
      signedAt: iso(open.signed_at),
      feeGwei: formatUnits(feesOf(open.raw).max, 'gwei'),
      replacements: fromJson(open.other_versions).length,
      confirmations,
    },
    lastProblem: problem && {
      code: problem.code,
      message: problem.message,
      since: iso(problem.since),
      endedAt: optionalIso(problem.endedAt),
    },
  };
};

export function anchorsPaidBy(balance: bigint, feePerGas: bigint): number {
  const affordable = feePerGas === 0n ? MOST_ANCHORS_SHOWN : balance / (feePerGas * ANCHOR_GAS);
  return Number(affordable < MOST_ANCHORS_SHOWN ? affordable : MOST_ANCHORS_SHOWN);
}

async function askNode(
  services: Services,
  open: LedgerTransactionRow | undefined,
): Promise<Pick<Status, 'chainId' | 'wallet' | 'nodeFailure'> & { confirmations?: number }> {
  const owner = registryOwner(services);
  try {
    const [{ chainId }, balance, { going }, mined] = await Promise.all([
      owner.nextNonce(),
      owner.balance(),
      owner.market(),
      open && minedVersion(owner, open),
    ]);
    const wallet = { balance: formatEther(balance), anchorsLeft: anchorsPaidBy(balance, going) };
    return { chainId, wallet, confirmations: mined?.receipt.confirmations ?? 0 };
  } catch (error) {
    if (!(error instanceof ChainError)) throw error;
    return { nodeFailure: error.message };
  }
}
