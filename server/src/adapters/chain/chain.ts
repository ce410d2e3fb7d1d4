import { hexlify, parseUnits, Wallet } from 'ethers';
import { isDevelopmentChain } from '../../../../common/ledger/development-chains';
import { ChainError, connectRpc } from '../../../../common/ledger/rpc';
import { secretHider } from '../../platform/safe-errors';
import { findAnvil } from './anvil-binary';
import { LOCAL_CHAIN_ID } from './anvil-process';
import { isPubliclyKnown } from './known-keys';
import { startLocalNode } from './local-node';
import { ChainObstacle } from './obstacle';
import { RegistryOwner } from './registry-owner';

const DEFAULT_CONFIRMATIONS = 2;
const DEFAULT_MAX_FEE_GWEI = '500';

export interface ChainSettings {
  rpcUrl?: string;
  privateKey?: string;
  explorerUrl?: string;
  confirmations?: number;
  maxFeeGwei?: string;
}

export interface Chain {
  /** The start-up line. It never holds a secret. */
  readonly description: string;
  readonly isLocal: boolean;
  /** Undefined while the local node is down. A configured one may hold an API key: do not show it. */
  readonly rpcUrl: string | undefined;
  /** Known without asking the node for the local chain only. */
  readonly chainId: number | undefined;
  readonly explorerUrl: string | undefined;
  /** The most that a transaction offers for each unit of gas, in wei. */
  readonly maxFee: bigint;
  /** How deep a transaction must lie before it counts. */
  confirmationsOn(chainId: number | undefined): number;
  /** Our account: that of `deploymentKey` on the local chain, and of the configured key on any other. */
  owner(deploymentKey: Uint8Array): RegistryOwner;
  close(): Promise<void>;
}

/** Throws for unusable settings only. A chain that is down shows when it is used. */
export async function openChain(settings: ChainSettings): Promise<Chain> {
  return settings.rpcUrl ? openConfiguredChain(settings.rpcUrl, settings) : openLocalChain(findAnvil());
}

export async function openLocalChain(anvilBinary: string | undefined): Promise<Chain> {
  const node = await startLocalNode(anvilBinary);
  const rpc = connectRpc(() => {
    const state = node.state();
    if (!state.running) throw new ChainError(`The local chain is down: ${state.reason}`);
    return state.url;
  });
  const policy = { onLocalChain: true, maxFee: parseUnits(DEFAULT_MAX_FEE_GWEI, 'gwei'), keyIsKnown: false };

  return {
    get description(): string {
      const state = node.state();
      return state.running
        ? `local anvil at ${state.url} (proves nothing to outsiders; set CHAIN_RPC_URL for that)`
        : `none, so ledger records stay pending (${state.reason})`;
    },
    isLocal: true,
    get rpcUrl(): string | undefined {
      const state = node.state();
      return state.running ? state.url : undefined;
    },
    chainId: LOCAL_CHAIN_ID,
    explorerUrl: undefined,
    confirmationsOn: defaultConfirmations,
    maxFee: policy.maxFee,
    owner: (deploymentKey) => new RegistryOwner(new Wallet(hexlify(deploymentKey)), rpc, policy),
    close(): Promise<void> {
      rpc.close();
      return node.stop();
    },
  };
}

async function openConfiguredChain(rpcUrl: string, settings: ChainSettings): Promise<Chain> {
  const url = URL.parse(rpcUrl);
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new Error('CHAIN_RPC_URL must be an http or https URL.');
  }
  // A node may quote the API key that it refuses, and its refusals are stored and mailed.
  const rpc = connectRpc(() => rpcUrl, secretHider({ CHAIN_RPC_URL: rpcUrl }));
  const wallet = walletFor(settings.privateKey);
  const maxFee = parseUnits(settings.maxFeeGwei ?? DEFAULT_MAX_FEE_GWEI, 'gwei');
  const keyIsKnown = isPubliclyKnown(wallet.privateKey);
  const owner = new RegistryOwner(wallet, rpc, { onLocalChain: false, maxFee, keyIsKnown });
  if (keyIsKnown) {
    // If the node is down now, the key is refused when it answers, before any transaction is signed.
    await owner.nextNonce().catch((error: unknown) => {
      if (error instanceof ChainObstacle) throw error;
    });
  }

  return {
    description: `${url.host}, signing as ${owner.address}`,
    isLocal: false,
    rpcUrl,
    chainId: undefined,
    explorerUrl: settings.explorerUrl?.replace(/\/+$/, ''),
    confirmationsOn: (chainId) => settings.confirmations ?? defaultConfirmations(chainId),
    maxFee,
    owner: () => owner,
    close(): Promise<void> {
      rpc.close();
      return Promise.resolve();
    },
  };
}

/** A development chain mines a block only for a transaction, so a second confirmation might never come. */
function defaultConfirmations(chainId: number | undefined): number {
  return chainId !== undefined && isDevelopmentChain(chainId) ? 1 : DEFAULT_CONFIRMATIONS;
}

function walletFor(privateKey: string | undefined): Wallet {
  if (!privateKey) throw new Error('CHAIN_RPC_URL is set, so CHAIN_PRIVATE_KEY must be set too.');
  try {
    return new Wallet(privateKey);
  } catch {
    throw new Error('CHAIN_PRIVATE_KEY must be a private key of 64 hexadecimal digits.');
  }
}
