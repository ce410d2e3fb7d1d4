import { id, ZeroHash } from 'ethers';
import { describe, expect, it } from 'vitest';
import { DAY } from '../src/platform/clock';
import { anchorsOnChain, certificateHolds, connect } from './support/chain';
import { advance, dealIn, publish, submitPhase } from './support/deals';
import { signUp, visitor } from './support/people';
import { useServer } from './support/server';

const server = useServer();
const localChain = () => connect(server.services.chain.rpcUrl);

async function anchoredDeal(phase: Parameters<typeof dealIn>[1] = 'Production') {
  const deal = await dealIn(server, phase);
  await server.settle();
  return deal;
}

function recordKinds(subject_id: string) {
  return server.services.db('ledger_records').where({ subject_id }).orderBy('sequence').pluck('kind');
}

describe('records', () => {
  it('gives a published asset a Trace ID that anyone can look up', async () => {
    const { blockchain } = await publish(server, await signUp(server));
    const token = blockchain?.summary?.token ?? '';
    const ledger = await visitor(server).ledger.get();

    expect(ledger).toEqual({ chainId: 31337, registry: expect.any(String), signer: expect.any(String), local: true });
    expect(blockchain?.summary).toMatchObject({
      kind: 'asset.published',
      address: ledger.registry,
      local: true,
      explorerUrl: `${server.origin}/ledger/${token}`,
    });
    expect(await visitor(server).ledger.getRecord(token)).toEqual({ hash: token, ...blockchain });
  });

  it('records the grant, activation, amendment and end of a license, and no other step', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    const [denied, approved] = [await publish(server, owner), await publish(server, owner)];
    await creator.licenses.addAsset(license.id, denied.id);
    await creator.licenses.addAsset(license.id, approved.id);
    await submitPhase(creator, license);
    await owner.licenses.review(license.id, { phase: 'Contract', outcome: 'Denied' });
    await advance(owner, creator, license, 'Production');
    await owner.licenses.reviewAsset(license.id, denied.id, { outcome: 'Denied' });
    await owner.licenses.reviewAsset(license.id, approved.id, { outcome: 'Approved' });
    await owner.licenses.setStatus(license.id, { status: 'Revoked' });
    await server.settle();

    expect(await recordKinds(license.id)).toEqual([
      'license.granted',
      'license.activated',
      'license.amended',
      'license.ended',
    ]);
  });

  it('never shows the previous Trace ID for a license that has just changed', async () => {
    const { owner, creator, license } = await anchoredDeal('Development');

    const active = await advance(owner, creator, license, 'Production');
    expect(active.blockchain).toEqual({ status: 'Pending' });

    await server.settle();
    expect((await creator.licenses.get(license.id)).blockchain?.summary?.kind).toBe('license.activated');
  });

  it('tells the public that a revoked license is no longer in force', async () => {
    const { owner, creator, license } = await anchoredDeal();
    const { hash } = await creator.licenses.getCertificate(license.id);
    expect(await visitor(server).ledger.getRecord(hash)).toMatchObject({ status: 'Confirmed', inForce: true });

    await owner.licenses.setStatus(license.id, { status: 'Revoked' });

    expect(await visitor(server).ledger.getRecord(hash)).toMatchObject({ status: 'Confirmed', inForce: false });
  });

  it('records an expiry', async () => {
    const { creator, license } = await anchoredDeal();

    server.advanceClock(400 * DAY);
    await server.settle();

    const { record } = await creator.licenses.getCertificate(license.id);
    expect(record).toMatchObject({ kind: 'license.ended', license: { status: 'Expired' } });
  });

  it('answers 404 for an unknown Trace ID and 400 for a malformed one', async () => {
    await expect(visitor(server).ledger.getRecord(id('unknown'))).rejects.toMatchObject({ status: 404 });
    await expect(visitor(server).ledger.getRecord('0x12')).rejects.toMatchObject({ status: 400 });
  });
});

describe('certificates', () => {
  it('proves an Active license against the chain, which holds nothing but the root', async () => {
    const { owner, creator, asset, license } = await anchoredDeal();
    const certificate = await creator.licenses.getCertificate(license.id);
    const provider = localChain();

    expect(await certificateHolds(certificate, await visitor(server).ledger.get(), provider)).toBe(true);
    expect(certificate.record).toMatchObject({
      kind: 'license.activated',
      license: { id: license.id, status: 'Active', assets: [{ files: [{ sha256: asset.media[0].sha256 }] }] },
    });
    expect(await owner.licenses.getCertificate(license.id)).toEqual(certificate);
    expect((await owner.licenses.get(license.id)).blockchain?.summary?.token).toBe(certificate.hash);
    expect((await provider.getTransaction(certificate.anchor.transactionHash))?.data).toBe(
      id('anchor(bytes32)').slice(0, 10) + certificate.root.slice(2),
    );
  });

  it('fails once any part is changed', async () => {
    const { creator, license } = await anchoredDeal();
    const certificate = await creator.licenses.getCertificate(license.id);
    const ledger = await visitor(server).ledger.get();

    for (const change of [
      { record: { ...certificate.record, kind: 'license.granted' } },
      { salt: ZeroHash },
      { proof: [ZeroHash] },
      { anchor: { ...certificate.anchor, transactionHash: ZeroHash } },
    ]) {
      expect(await certificateHolds({ ...certificate, ...change }, ledger, localChain())).toBe(false);
    }
  });

  it('is for the parties only, and only once there is a record', async () => {
    const { creator, license } = await anchoredDeal('Contract');
    const stranger = await signUp(server);

    await expect(creator.licenses.getCertificate(license.id)).rejects.toMatchObject({ status: 409 });
    await expect(stranger.licenses.getCertificate(license.id)).rejects.toMatchObject({ status: 404 });
    await expect(visitor(server).licenses.getCertificate(license.id)).rejects.toMatchObject({ status: 401 });
  });

  it('still holds after a restart on an empty chain, with each root anchored once', async () => {
    const { creator, license } = await anchoredDeal();
    const certificate = await creator.licenses.getCertificate(license.id);
    const ledger = await visitor(server).ledger.get();
    const anchors = await anchorsOnChain(ledger, localChain());

    await server.stop();
    server.advanceClock(DAY);
    await server.start();

    expect(await certificateHolds(certificate, ledger, localChain())).toBe(true);
    await server.settle();
    expect(await anchorsOnChain(ledger, localChain())).toEqual(anchors);
    expect(await visitor(server).ledger.get()).toEqual(ledger);
    expect(await creator.licenses.getCertificate(license.id)).toEqual(certificate);
  });

  it('still holds after the chain loses everything under a running server', async () => {
    const { creator, license } = await anchoredDeal();
    const certificate = await creator.licenses.getCertificate(license.id);

    // Stopped, so that its schedule cannot refill the chain before the test has seen it empty.
    await server.worker.stop();
    await localChain().send('anvil_rollback', [await localChain().getBlockNumber()]);
    expect(await localChain().getCode(certificate.anchor.registry)).toBe('0x');
    server.advanceClock(DAY);
    server.worker.start();
    await server.settle();

    expect(await certificateHolds(certificate, await visitor(server).ledger.get(), localChain())).toBe(true);
  });
});
