import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Contract, hexlify, id, JsonRpcProvider, ZeroAddress } from 'ethers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { registryAbi } from '../../generated/registry';
import { openChain, openLocalChain, type Chain, type ChainSettings } from './chain';
import type { RegistryOwner, SignedTransaction } from './registry-owner';

const KEY = randomBytes(32);
const ROOT = id('a batch');
const NOON = new Date('2026-03-01T12:00:00Z');

async function open(settings: ChainSettings = {}) {
  const chain = await openChain(settings);
  onTestFinished(() => chain.close());
  return chain;
}

function providerOf(chain: Chain) {
  const provider = new JsonRpcProvider(chain.rpcUrl, chain.chainId, { staticNetwork: true, cacheTimeout: -1 });
  onTestFinished(() => provider.destroy());
  return provider;
}

async function mine(owner: RegistryOwner, transaction: SignedTransaction, time = NOON) {
  await owner.broadcast(transaction.raw, time);
  return vi.waitUntil(() => owner.receipt(transaction.hash), { timeout: 10_000 });
}

async function deployAndAnchor(owner: RegistryOwner) {
  const deployment = await owner.signDeployment(await owner.nextNonce());
  await mine(owner, deployment);
  const anchor = await owner.signAnchor(await owner.nextNonce(), deployment.registry, ROOT);
  return { deployment, anchor, receipt: await mine(owner, anchor) };
}

describe('the registry', () => {
  it('stores a root with its time', async () => {
    const chain = await open();
    const owner = chain.owner(KEY);
    const { anchor, receipt } = await deployAndAnchor(owner);

    const registry = new Contract(anchor.registry, registryAbi, providerOf(chain));
    expect(receipt).toEqual({ succeeded: true, blockNumber: 2, minedAt: NOON, confirmations: 1 });
    expect(await registry.getFunction('anchoredAt')(ROOT)).toBe(BigInt(NOON.getTime() / 1000));
    expect(await owner.anchorOf(anchor.registry, ROOT)).toEqual({ hash: anchor.hash, raw: anchor.raw });
    expect(await owner.anchorOf(anchor.registry, id('another batch'))).toBeUndefined();
  });

  it('takes a root once, and from its owner only', async () => {
    const chain = await open();
    const owner = chain.owner(KEY);
    const { anchor } = await deployAndAnchor(owner);

    const call = new Contract(anchor.registry, registryAbi, providerOf(chain)).getFunction('anchor').staticCall;
    await expect(call(ROOT, { from: owner.address })).rejects.toThrow('AlreadyAnchored');
    await expect(call(id('another batch'), { from: ZeroAddress })).rejects.toThrow('NotOwner');
  });
});

describe('the local chain', () => {
  it('gives a replay the same registry, blocks and times', async () => {
    const { deployment, anchor, receipt } = await deployAndAnchor((await open()).owner(KEY));

    const owner = (await open()).owner(KEY);
    expect(await owner.anchorOf(deployment.registry, ROOT)).toBeUndefined();
    await mine(owner, deployment);
    expect(await mine(owner, anchor)).toEqual(receipt);
    expect(await owner.anchorOf(deployment.registry, ROOT)).toMatchObject({ hash: anchor.hash });
  });

  it('ignores a transaction that it already has', async () => {
    const owner = (await open()).owner(KEY);
    const { anchor, receipt } = await deployAndAnchor(owner);

    expect(await mine(owner, anchor, new Date('2027-01-01'))).toEqual(receipt);
  });

  it('keeps mining when the clock goes back', async () => {
    const owner = (await open()).owner(KEY);
    const { anchor } = await deployAndAnchor(owner);

    const later = await owner.signAnchor(await owner.nextNonce(), anchor.registry, id('another batch'));
    expect(await mine(owner, later, new Date('2020-01-01'))).toMatchObject({ succeeded: true, minedAt: NOON });
  });

  it('opens without anvil, says so, and still signs', async () => {
    const chain = await openLocalChain(undefined);

    expect(chain.description).toContain('anvil is not installed');
    expect(chain.rpcUrl).toBeUndefined();
    expect(chain.owner(KEY).signMessage('a record')).toMatch(/^0x[0-9a-f]{130}$/);
    await expect(chain.owner(KEY).nextNonce()).rejects.toThrow('The local chain is down');
  });
});

describe('a configured chain', () => {
  const privateKey = hexlify(randomBytes(32));

  it('is paid for by the configured key', async () => {
    const node = await open();
    const owner = (await open({ rpcUrl: node.rpcUrl, privateKey })).owner(KEY);
    expect(owner.address).not.toBe(node.owner(KEY).address);

    await expect(deployAndAnchor(owner)).rejects.toThrow(/insufficient funds/i);
    await providerOf(node).send('anvil_setBalance', [owner.address, '0xde0b6b3a7640000']);
    expect((await deployAndAnchor(owner)).receipt.succeeded).toBe(true);
  });

  it('opens during an outage, and keeps the secrets of its URL out of what it says', async () => {
    const authorizations: unknown[] = [];
    const server = createServer((request, response) => {
      authorizations.push(request.headers.authorization);
      response.writeHead(503).end();
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const address = server.address();
    const host = `127.0.0.1:${typeof address === 'object' ? address?.port : ''}`;

    const chain = await open({ rpcUrl: `http://licet:secret@${host}/v3/secret`, privateKey });

    expect(chain.description).toBe(`${host}, signing as ${chain.owner(KEY).address}`);
    await expect(chain.owner(KEY).nextNonce()).rejects.toMatchObject({
      message: 'The chain request failed: server response 503 Service Unavailable',
    });
    expect(authorizations).toEqual([`Basic ${btoa('licet:secret')}`]);
  });

  it.each([
    [{ rpcUrl: 'https://chain.test' }, 'CHAIN_PRIVATE_KEY must be set'],
    [{ rpcUrl: 'https://chain.test', privateKey: 'abc' }, '64 hexadecimal digits'],
    [{ rpcUrl: 'wss://chain.test', privateKey }, 'http or https'],
  ])('names the setting that is wrong (%#)', async (settings, message) => {
    await expect(openChain(settings)).rejects.toThrow(message);
  });
});
