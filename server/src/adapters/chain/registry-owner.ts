import { setTimeout as sleep } from 'node:timers/promises';
import {
  getCreateAddress,
  getNumber,
  Interface,
  keccak256,
  parseEther,
  toQuantity,
  type JsonRpcProvider,
  type TransactionRequest,
  type Wallet,
} from 'ethers';
import { registryAbi, registryBytecode } from '../../generated/registry';
import type { Rpc } from './rpc';

const registry = new Interface(registryAbi);
const LOCAL_BALANCE = toQuantity(parseEther('1000'));
const LOCAL_MINING_POLLS = 500;
const GAS_MARGIN_PERCENT = 125n;

/** A place in the owner's sequence of transactions. */
export interface Slot {
  chainId: number;
  nonce: number;
}

export interface SignedTransaction {
  hash: string;
  raw: string;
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
    private readonly onLocalChain: boolean,
  ) {}

  get address(): string {
    return this.wallet.address;
  }

  /** An EIP-191 signature. It needs no chain, and the same message always gets the same one. */
  signMessage(message: string): string {
    return this.wallet.signMessageSync(message);
  }

  /** The first nonce that the chain has not mined. */
  nextNonce(): Promise<Slot> {
    return this.rpc.use(async (provider) => ({
      chainId: getNumber(String(await provider.send('eth_chainId', []))),
      nonce: await provider.getTransactionCount(this.address, 'latest'),
    }));
  }

  async signDeployment(slot: Slot): Promise<SignedTransaction> {
    const signed = await this.sign(slot, { data: registryBytecode });
    return { ...signed, registry: getCreateAddress({ from: this.address, nonce: slot.nonce }) };
  }

  async signAnchor(slot: Slot, address: string, root: string): Promise<SignedTransaction> {
    const signed = await this.sign(slot, { to: address, data: registry.encodeFunctionData('anchor', [root]) });
    return { ...signed, registry: address };
  }

  /**
   * Safe to repeat. The local chain mines it at `localTime`, so that a replay gives each root the time it had before.
   * Any other chain keeps its own time.
   */
  broadcast(raw: string, localTime: Date): Promise<void> {
    return this.rpc.use(async (provider) => {
      if (await provider.getTransaction(keccak256(raw))) return;
      if (this.onLocalChain) await this.prepareLocalBlock(provider, localTime);
      await provider.send('eth_sendRawTransaction', [raw]);
      // anvil answers a moment before it has mined.
      for (let polls = 0; this.onLocalChain && polls < LOCAL_MINING_POLLS; polls++) {
        if (await provider.getTransactionReceipt(keccak256(raw))) return;
        await sleep(10);
      }
    });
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

  /** Whether the chain holds this root, or without one the registry itself, whichever transaction put it there. */
  holds(address: string, root?: string): Promise<boolean> {
    return this.rpc.use(async (provider) => {
      if ((await provider.getCode(address)) === '0x') return false;
      if (root === undefined) return true;
      const time = await provider.call({ to: address, data: registry.encodeFunctionData('anchoredAt', [root]) });
      return BigInt(time) !== 0n;
    });
  }

  private sign(slot: Slot, call: TransactionRequest): Promise<Omit<SignedTransaction, 'registry'>> {
    return this.rpc.use(async (provider) => {
      const gas = await provider.estimateGas({ ...call, from: this.address });
      const { gasPrice, maxFeePerGas, maxPriorityFeePerGas } = await provider.getFeeData();
      const fees = maxFeePerGas === null ? { type: 0, gasPrice } : { type: 2, maxFeePerGas, maxPriorityFeePerGas };
      const gasLimit = (gas * GAS_MARGIN_PERCENT) / 100n;
      const raw = await this.wallet.signTransaction({ ...call, ...slot, ...fees, gasLimit });
      return { raw, hash: keccak256(raw) };
    });
  }

  private async prepareLocalBlock(provider: JsonRpcProvider, time: Date): Promise<void> {
    await provider.send('anvil_setBalance', [this.address, LOCAL_BALANCE]);
    const previous = (await provider.getBlock('latest'))?.timestamp ?? 0;
    await provider.send('evm_setNextBlockTimestamp', [Math.max(Math.floor(time.getTime() / 1000), previous)]);
  }
}
