import { Interface, Transaction, type JsonRpcProvider } from 'ethers';
import { registryAbi } from '../../generated/registry';

const registry = new Interface(registryAbi);

/** When the registry took the root, in Unix seconds. Zero if it never did, or if there is no registry. */
export async function anchoredAt(provider: JsonRpcProvider, address: string, root: string): Promise<number> {
  const answer = await provider.call({ to: address, data: registry.encodeFunctionData('anchoredAt', [root]) });
  return answer === '0x' ? 0 : Number(answer);
}

/** The signed transaction that anchored the root at that time, if the node still has it. */
export async function findAnchor(
  provider: JsonRpcProvider,
  address: string,
  root: string,
  seconds: number,
): Promise<string | undefined> {
  // Endpoints search the logs of only a few blocks at once.
  const fromBlock = await firstBlockFrom(provider, seconds);
  const toBlock = (await firstBlockFrom(provider, seconds + 1)) - 1;
  const topics = registry.encodeFilterTopics('Anchored', [root]);
  const [log] = await provider.getLogs({ address, topics, fromBlock, toBlock });
  const transaction = log && (await provider.getTransaction(log.transactionHash));
  return transaction ? Transaction.from(transaction).serialized : undefined;
}

/** One past the newest block if all are older. */
async function firstBlockFrom(provider: JsonRpcProvider, seconds: number): Promise<number> {
  let [low, high] = [0, (await provider.getBlockNumber()) + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (((await provider.getBlock(middle))?.timestamp ?? 0) < seconds) low = middle + 1;
    else high = middle;
  }
  return low;
}
