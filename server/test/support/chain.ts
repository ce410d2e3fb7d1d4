import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Certificate, Ledger } from '@licet/sdk';
import canonicalize from 'canonicalize';
import {
  type BaseWallet,
  concat,
  Contract,
  JsonRpcProvider,
  keccak256,
  toUtf8Bytes,
  verifyMessage,
  Wallet,
} from 'ethers';
import { onTestFinished, vi } from 'vitest';
import { chainWitness } from '../../../common/ledger/chain-witness';
import { checkCertificate } from '../../../common/ledger/check-certificate';
import { findAnvil } from '../../src/adapters/chain/anvil-binary';
import { type AnvilOptions, spawnAnvil } from '../../src/adapters/chain/anvil-process';
import { visitor } from './people';
import type { TestServer } from './server';

const ABI = [
  'function anchoredAt(bytes32) view returns (uint256)',
  'event Anchored(bytes32 indexed root, uint256 time)',
];

export function connect(rpcUrl: string | undefined, chainId = 31337) {
  if (!rpcUrl) throw new Error('The chain is not running.');
  const provider = new JsonRpcProvider(rpcUrl, chainId, { staticNetwork: true, cacheTimeout: -1, batchMaxCount: 1 });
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
export async function externalChain(node: AnvilOptions = {}) {
  const start = (port: number) => spawnAnvil(findAnvil() ?? '', port, node);
  let anvil = start(0);
  onTestFinished(() => anvil.kill());
  const port = await anvil.listening;
  const nodeUrl = `http://127.0.0.1:${port}`;
  const provider = connect(nodeUrl, node.chainId);
  const wallet = Wallet.createRandom(provider);
  const fund = (address = wallet.address) => provider.send('anvil_setBalance', [address, '0xde0b6b3a7640000']);
  await fund();

  let fault: Fault | undefined;
  const endpoint = createServer(async (request, response) => {
    try {
      const body = await text(request);
      const failure = fault?.(JSON.parse(body).method);
      if (failure === 'refuse') return void response.writeHead(503).end();
      const headers = { 'content-type': 'application/json' };
      const answer = await (await fetch(nodeUrl, { method: 'POST', headers, body })).text();
      if (failure === 'lose-answer') response.destroy();
      else response.writeHead(200, headers).end(answer);
    } catch {
      // The caller or the node was killed.
      response.destroy();
    }
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void endpoint.close());
  await once(endpoint, 'listening');

  return {
    provider,
    wallet,
    fund,
    breakWith: (next: Fault | undefined) => void (fault = next),
    kill: () => anvil.kill(),
    /** After `kill`. It comes back with no blocks. */
    async revive() {
      await anvil.exited;
      anvil = start(port);
      await anvil.listening;
      await vi.waitFor(() => fund(), { timeout: 30_000 });
    },
    env: {
      CHAIN_RPC_URL: `http://127.0.0.1:${(endpoint.address() as AddressInfo).port}`,
      CHAIN_PRIVATE_KEY: wallet.privateKey,
      CHAIN_CONFIRMATIONS: '1',
    },
  };
}

export const asFile = (certificate: Certificate) => Buffer.from(JSON.stringify(certificate));

/** The verdicts of the server and of the chain, which is asked for the registry and signer given. */
export async function bothChecks(server: TestServer, file: Buffer, { registry, signer }: Ledger) {
  const rpcUrl = server.services.chain.rpcUrl ?? '';
  return Promise.all([
    visitor(server).ledger.verifyCertificate({ file: file.toString('base64') }),
    checkCertificate(file, chainWitness({ rpcUrl, registry, signer })),
  ]);
}

export const BOTH_HOLD = [{ holds: true }, { holds: true }];

/** The certificate as the holder of another key would issue it. */
export function signedBy(wallet: BaseWallet, certificate: Certificate): Certificate {
  const signed = { ...certificate, anchor: { ...certificate.anchor, signer: wallet.address }, signature: undefined };
  return { ...signed, signature: wallet.signMessageSync(canonicalize(signed) ?? '') };
}
