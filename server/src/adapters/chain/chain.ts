import { hexlify, Wallet } from 'ethers';
import { findAnvil } from './anvil-binary';
import { LOCAL_CHAIN_ID } from './anvil-process';
import { startLocalNode } from './local-node';
import { RegistryOwner } from './registry-owner';
import { ChainError, connectRpc } from './rpc';

const DEFAULT_CONFIRMATIONS = 2;

export interface ChainSettings {
  rpcUrl?: string;
  privateKey?: string;
  explorerUrl?: string;
  confirmations?: number;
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
  /** How deep a transaction must lie before it counts. */
  readonly confirmations: number;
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
    // It mines a block only for a transaction, so a second confirmation might never come.
    confirmations: 1,
    owner: (deploymentKey) => new RegistryOwner(new Wallet(hexlify(deploymentKey)), rpc, true),
    close(): Promise<void> {
      rpc.close();
      return node.stop();
    },
  };
}

function openConfiguredChain(rpcUrl: string, settings: ChainSettings): Chain {
  const url = URL.canParse(rpcUrl) ? new URL(rpcUrl) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new Error('CHAIN_RPC_URL must be an http or https URL.');
  }
  const rpc = connectRpc(() => rpcUrl);
  const owner = new RegistryOwner(walletFor(settings.privateKey), rpc, false);

  return {
    description: `${url.host}, signing as ${owner.address}`,
    isLocal: false,
    rpcUrl,
    chainId: undefined,
    explorerUrl: settings.explorerUrl?.replace(/\/+$/, ''),
    confirmations: settings.confirmations ?? DEFAULT_CONFIRMATIONS,
    owner: () => owner,
    close(): Promise<void> {
      rpc.close();
      return Promise.resolve();
    },
  };
}

function walletFor(privateKey: string | undefined): Wallet {
  if (!privateKey) throw new Error('CHAIN_RPC_URL is set, so CHAIN_PRIVATE_KEY must be set too.');
  try {
    return new Wallet(privateKey);
  } catch {
    throw new Error('CHAIN_PRIVATE_KEY must be a private key of 64 hexadecimal digits.');
  }
}
