import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Certificate, Ledger } from '@licet/sdk';
import canonicalize from 'canonicalize';
import { concat, Contract, JsonRpcProvider, keccak256, toUtf8Bytes, verifyMessage, Wallet } from 'ethers';
import { onTestFinished } from 'vitest';
import { openChain } from '../../src/adapters/chain/chain';

const ABI = [
  'function anchoredAt(bytes32) view returns (uint256)',
  'event Anchored(bytes32 indexed root, uint256 time)',
];

export function connect(rpcUrl: string | undefined) {
  if (!rpcUrl) throw new Error('The chain is not running.');
  const provider = new JsonRpcProvider(rpcUrl, 31337, { staticNetwork: true, cacheTimeout: -1, batchMaxCount: 1 });
  onTestFinished(() => provider.destroy());
  return provider;
}

/** What an outsider would do, with none of the server's code. */
export async function certificateHolds(certificate: Certificate, ledger: Ledger, provider: JsonRpcProvider) {
  const { signature, ...signed } = certificate;
  const hash = keccak256(concat([signed.salt, toUtf8Bytes(canonicalize(signed.record) ?? '')]));
  const root = signed.proof.reduce((node, sibling) => keccak256(concat([node, sibling].sort())), hash);
  const seconds = await new Contract(ledger.registry, ABI, provider).getFunction('anchoredAt')(root);
  return (
    hash === signed.hash &&
    root === signed.root &&
    Number(seconds) * 1000 === Date.parse(signed.anchor.anchoredAt) &&
    verifyMessage(canonicalize(signed) ?? '', signature) === ledger.signer
  );
}

/** The hash of each transaction that anchored a root, oldest first. */
export async function anchorsOnChain(ledger: Ledger, provider: JsonRpcProvider) {
  const logs = await new Contract(ledger.registry, ABI, provider).queryFilter('Anchored');
  return logs.map((log) => log.transactionHash);
}

/** `refuse` fails a call before the node sees it. `lose-answer` fails it after the node has carried it out. */
type Fault = (method: string) => 'refuse' | 'lose-answer' | undefined;

/** A real node behind an endpoint that the test can break, with a funded key and the settings that point at both. */
export async function externalChain() {
  const node = await openChain({});
  onTestFinished(() => node.close());
  const provider = connect(node.rpcUrl);
  const wallet = Wallet.createRandom(provider);
  await provider.send('anvil_setBalance', [wallet.address, '0xde0b6b3a7640000']);

  let fault: Fault | undefined;
  const endpoint = createServer(async (request, response) => {
    const body = await text(request);
    const failure = fault?.(JSON.parse(body).method);
    if (failure === 'refuse') return void response.writeHead(503).end();
    const headers = { 'content-type': 'application/json' };
    const answer = await (await fetch(node.rpcUrl ?? '', { method: 'POST', headers, body })).text();
    if (failure === 'lose-answer') response.destroy();
    else response.writeHead(200, headers).end(answer);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void endpoint.close());
  await once(endpoint, 'listening');

  return {
    provider,
    wallet,
    breakWith: (next: Fault | undefined) => void (fault = next),
    env: {
      CHAIN_RPC_URL: `http://127.0.0.1:${(endpoint.address() as AddressInfo).port}`,
      CHAIN_PRIVATE_KEY: wallet.privateKey,
      CHAIN_CONFIRMATIONS: '1',
    },
  };
}
