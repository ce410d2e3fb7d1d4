import { setTimeout as sleep } from 'node:timers/promises';
import {
  formatEther,
  formatUnits,
  getCreateAddress,
  getNumber,
  Interface,
  keccak256,
  parseEther,
  toQuantity,
  Transaction,
  type JsonRpcProvider,
  type TransactionRequest,
  type Wallet,
} from 'ethers';
import { isDevelopmentChain } from '../../../../common/ledger/development-chains';
import { ChainError, type Rpc } from '../../../../common/ledger/rpc';
import { registryAbi, registryBytecode } from '../../generated/registry';
import { type Fees, feesOf, isOutbid, type Market, raisedFees, withinCap } from './fees';
import { anchoredAt, findAnchor } from './find-anchor';
import { ChainObstacle } from './obstacle';

const registry = new Interface(registryAbi);
const LOCAL_BALANCE = toQuantity(parseEther('1000'));
const LOCAL_MINING_POLLS = 500;
const GAS_MARGIN_PERCENT = 125n;

/** A place in the owner's sequence of transactions. */
export interface Slot {
  chainId: number;
  nonce: number;
}

export interface OwnerPolicy {
  onLocalChain: boolean;
  /** In wei for each unit of gas. */
  maxFee: bigint;
  keyIsKnown: boolean;
}

/** A transaction as signed at one fee. */
export interface Version {
  hash: string;
  raw: string;
}

export interface SignedTransaction extends Version {
  /** The registry that it creates or writes to. */
  registry: string;
}

export interface Receipt {
  succeeded: boolean;
  blockNumber: number;
  minedAt: Date;
  /** 1 in the newest block. */
  confirmations: number;
}

/**
 * The account that deploys the registry and anchors in it. Signing and broadcasting are separate steps so that the
 * caller can store a transaction in between. Calls must not overlap.
 */
export class RegistryOwner {
  constructor(
    private readonly wallet: Wallet,
    private readonly rpc: Rpc,
    private readonly policy: OwnerPolicy,
  ) {}

  get address(): string {
    return this.wallet.address;
  }

  /** An EIP-191 signature. It needs no chain, and the same message always gets the same one. */
  signMessage(message: string): string {
    return this.wallet.signMessageSync(message);
  }

  /** The first nonce that the chain has not mined. */
  async nextNonce(): Promise<Slot> {
    const slot = await this.rpc.use(async (provider) => ({
      chainId: getNumber(String(await provider.send('eth_chainId', []))),
      nonce: await provider.getTransactionCount(this.address, 'latest'),
    }));
    if (this.policy.keyIsKnown && !isDevelopmentChain(slot.chainId)) {
      throw new ChainObstacle(
        'known-key',
        `CHAIN_PRIVATE_KEY is a public development key, or one that is easy to guess, and chain ${slot.chainId} is ` +
          'not a development chain. Anyone could empty its wallet and forge certificates. Set a new, random key.',
      );
    }
    return slot;
  }

  balance(): Promise<bigint> {
    return this.rpc.use((provider) => provider.getBalance(this.address));
  }

  market(): Promise<Market> {
    return this.rpc.use(async (provider) => {
      const { gasPrice, maxFeePerGas: max, maxPriorityFeePerGas: tip } = await provider.getFeeData();
      // ethers offers twice the base fee, and the tip.
      if (max !== null && tip !== null) return { max, tip, going: (max + tip) / 2n };
      if (gasPrice === null) throw new Error('the node names no gas price');
      return { max: gasPrice, tip: null, going: gasPrice };
    });
  }

  async isOutbid(raw: string): Promise<boolean> {
    return isOutbid(feesOf(raw), await this.market());
  }

  async signDeployment(slot: Slot): Promise<SignedTransaction> {
    const signed = await this.sign(slot, { data: registryBytecode });
    return { ...signed, registry: getCreateAddress({ from: this.address, nonce: slot.nonce }) };
  }

  async signAnchor(slot: Slot, address: string, root: string): Promise<SignedTransaction> {
    const signed = await this.sign(slot, { to: address, data: registry.encodeFunctionData('anchor', [root]) });
    return { ...signed, registry: address };
  }

  /** The same call with the same nonce, at a fee that makes nodes drop `raw` for it. */
  async signReplacement(raw: string): Promise<Version> {
    const { maxFee } = this.policy;
    const market = await this.market();
    const fees = raisedFees(feesOf(raw), market, maxFee);
    if (!fees) {
      throw new ChainObstacle(
        'fee-cap',
        `A transaction is stuck, and CHAIN_MAX_FEE_GWEI (${formatUnits(maxFee, 'gwei')}) allows no higher fee. ` +
          `The chain asks about ${formatUnits(market.going, 'gwei')} gwei. Raise the setting, or wait for fees to fall.`,
      );
    }
    const { to, data, nonce, chainId, gasLimit } = Transaction.from(raw);
    return this.signAt(fees, { to, data, nonce, chainId, gasLimit });
  }

  /**
   * Safe to repeat, and resolves to whether the node had it already. The local chain mines it at `localTime`, so that a
   * replay gives each root the time it had before. Any other chain keeps its own time.
   */
  async broadcast(raw: string, localTime: Date): Promise<boolean> {
    try {
      return await this.rpc.use((provider) => this.send(provider, raw, localTime));
    } catch (error) {
      // Nodes word this refusal differently, and some add costs of their own, so either sign counts.
      const cost = Transaction.from(raw).gasLimit * feesOf(raw).max;
      const balance = await this.balance();
      const saysSo = error instanceof ChainError && /insufficient (funds|balance)/i.test(error.message);
      if (!saysSo && balance >= cost) throw error;
      throw new ChainObstacle(
        'empty-wallet',
        `The wallet has insufficient funds: it holds ${formatEther(balance)} of the chain's coin, and the next ` +
          `transaction may cost ${formatEther(cost)}. Send funds to ${this.address}.`,
      );
    }
  }

  /** Undefined until it is mined. */
  receipt(hash: string): Promise<Receipt | undefined> {
    return this.rpc.use(async (provider) => {
      const receipt = await provider.getTransactionReceipt(hash);
      const block = receipt && (await provider.getBlock(receipt.blockHash));
      if (!receipt || !block) return undefined;
      return {
        succeeded: receipt.status === 1,
        blockNumber: block.number,
        minedAt: new Date(block.timestamp * 1000),
        confirmations: await receipt.confirmations(),
      };
    });
  }

  /** Whichever transaction put this root in the registry. Undefined if the root is not there. */
  anchorOf(address: string, root: string): Promise<Version | undefined> {
    return this.rpc.use(async (provider) => {
      const seconds = await anchoredAt(provider, address, root);
      if (seconds === 0) return undefined;
      const raw = await findAnchor(provider, address, root, seconds);
      if (!raw) throw new Error(`the registry holds the root ${root}, but the node does not have its transaction`);
      return { raw, hash: keccak256(raw) };
    });
  }

  newestBlockTime(): Promise<Date> {
    return this.rpc.use(async (provider) => new Date(((await provider.getBlock('latest'))?.timestamp ?? 0) * 1000));
  }

  private async sign(slot: Slot, call: TransactionRequest): Promise<Version> {
    const gas = await this.rpc.use((provider) => provider.estimateGas({ ...call, from: this.address }));
    const fees = withinCap(await this.market(), this.policy.maxFee);
    return this.signAt(fees, { ...call, ...slot, gasLimit: (gas * GAS_MARGIN_PERCENT) / 100n });
  }

  private async signAt({ max, tip }: Fees, call: TransactionRequest): Promise<Version> {
    const fees = tip === null ? { type: 0, gasPrice: max } : { type: 2, maxFeePerGas: max, maxPriorityFeePerGas: tip };
    const raw = await this.wallet.signTransaction({ ...call, ...fees });
    return { raw, hash: keccak256(raw) };
  }

  private async send(provider: JsonRpcProvider, raw: string, localTime: Date): Promise<boolean> {
    const { onLocalChain } = this.policy;
    if (await provider.getTransaction(keccak256(raw))) return true;
    if (onLocalChain) await this.prepareLocalBlock(provider, localTime);
    await provider.send('eth_sendRawTransaction', [raw]);
    // anvil answers a moment before it has mined.
    for (let polls = 0; onLocalChain && polls < LOCAL_MINING_POLLS; polls++) {
      if (await provider.getTransactionReceipt(keccak256(raw))) break;
      await sleep(10);
    }
    return false;
  }

  private async prepareLocalBlock(provider: JsonRpcProvider, time: Date): Promise<void> {
    await provider.send('anvil_setBalance', [this.address, LOCAL_BALANCE]);
    const previous = (await provider.getBlock('latest'))?.timestamp ?? 0;
    await provider.send('evm_setNextBlockTimestamp', [Math.max(Math.floor(time.getTime() / 1000), previous)]);
  }
}
