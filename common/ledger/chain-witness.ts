import { getNumber, Interface } from 'ethers';
import type { Witness } from './check-certificate';
import { isDevelopmentChain } from './development-chains';
import { CertificateFault } from './fault';
import { connectRpc } from './rpc';

const registryAbi = new Interface(['function anchoredAt(bytes32 root) view returns (uint256)']);

export interface Trusted {
  rpcUrl: string;
  registry: string;
  signer: string;
}

/** Believes the node, registry and signer that the verifier names. A node that fails gives a `ChainError`. */
export function chainWitness({ rpcUrl, registry, signer }: Trusted): Witness {
  return async ({ root, anchor }) => {
    if (!isSameAddress(anchor.signer, signer)) {
      throw new CertificateFault('other-signer', `It was signed by ${anchor.signer}, not by ${signer}.`);
    }
    if (!isSameAddress(anchor.registry, registry)) {
      throw new CertificateFault('not-anchored', `It is for the registry ${anchor.registry}, not for ${registry}.`);
    }
    const { chainId, answer } = await connectRpc(() => rpcUrl).use(async (provider) => ({
      chainId: getNumber(String(await provider.send('eth_chainId', []))),
      answer: await provider.call({ to: registry, data: registryAbi.encodeFunctionData('anchoredAt', [root]) }),
    }));
    if (chainId !== anchor.chainId) {
      throw new CertificateFault('not-anchored', `It is for chain ${anchor.chainId}, but the node is on ${chainId}.`);
    }
    if (answer === '0x') throw new CertificateFault('not-anchored', `This chain has no registry at ${registry}.`);

    const time = new Date(Number(answer) * 1000);
    if (!(time.getTime() > 0)) throw new CertificateFault('not-anchored', 'The registry does not hold its root.');
    return { anchoredAt: time.toISOString(), local: isDevelopmentChain(chainId) };
  };
}

function isSameAddress(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
