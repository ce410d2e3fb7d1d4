import { expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { advance, dealIn, publish, requestLicense } from './support/deals';
import { picture } from './support/files';
import { appointOperator } from './support/operator';
import { password, type Person, signUp } from './support/people';
import { refusal, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

async function derived(phase: 'Development' | 'Production') {
  const deal = await dealIn(server, phase);
  const { creator, asset } = deal;
  const child = await publish(server, creator, { title: 'Remix', visibility: 'Private', parentAssetId: asset.id });
  const ask = () => creator.derivatives.request({ assetId: child.id, message: 'May I?' });
  const list = () => creator.assets.setVisibility(child.id, { visibility: 'Public' });
  const visibility = async () => (await creator.assets.get(child.id)).visibility;
  return { ...deal, child, ask, list, visibility };
}

async function listed() {
  const deal = await derived('Production');
  const approval = await deal.owner.derivatives.review((await deal.ask()).id, { outcome: 'Approved' });
  await deal.list();
  return { ...deal, approval };
}

async function told(person: Person) {
  await server.settle();
  return (await person.notifications.list()).results.map(({ title }) => title);
}

test("a derivative is Public, or offered, only with production entitlement and the owner's approval", async () => {
  const { owner, creator, license, child, ask, list } = await derived('Development');
  expect(await refusedWith(owner.assets.get(child.id))).toBe('404 not-found');
  const first = await ask();
  expect(await refusedWith(ask())).toBe('409 already-exists');
  expect(await told(owner)).toContain('A derivative awaits your approval');
  expect((await owner.licenses.listInbox()).results).toMatchObject([
    { kind: 'Derivative', derivative: { id: first.id } },
  ]);
  expect((await owner.assets.get(child.id)).allowedActions).toEqual([]);

  await owner.derivatives.review(first.id, { outcome: 'Denied', comment: 'Too dark.' });
  expect(await refusedWith(owner.derivatives.review(first.id, { outcome: 'Approved' }))).toBe('409 wrong-state');
  expect(await refusedWith(owner.assets.get(child.id))).toBe('404 not-found');
  expect(await creator.derivatives.getDerivation(child.id)).toMatchObject({
    mayBePublic: false,
    entitlement: 'evaluation',
    approval: { status: 'Denied', comment: 'Too dark.' },
    allowedActions: ['request'],
  });
  expect(await refusedWith(creator.offers.create({ assetIds: [child.id] }))).toBe('409 wrong-state');

  await owner.derivatives.review((await ask()).id, { outcome: 'Approved' });
  expect(await told(creator)).toEqual(expect.arrayContaining(['Derivative denied', 'Derivative approved']));
  expect((await refusal(list())).message).toMatch(/needs an Active license that lets you use that asset\.$/);
  await advance(owner, creator, license, 'Production');
  expect((await list()).visibility).toBe('Public');

  const { path } = await creator.files.upload(await picture());
  await creator.assets.set({ id: child.id, newMedia: [{ path }] });
  expect(await told(owner)).toContain('An approved derivative changed');
});

test('nobody asks without a license, and an approval does not pass to another parent', async () => {
  const { owner, creator, asset, child, approval, list } = await listed();
  const stranger = await signUp(server);
  const unlicensed = await publish(server, stranger, { visibility: 'Private', parentAssetId: asset.id });
  expect(await refusedWith(stranger.derivatives.request({ assetId: unlicensed.id }))).toBe('409 wrong-state');

  const other = await publish(server, owner);
  expect(await refusedWith(creator.assets.set({ id: child.id, parentAssetId: other.id }))).toBe('409 wrong-state');
  await creator.assets.set({ id: child.id, parentAssetId: other.id, visibility: 'Private' });
  await creator.assets.set({ id: child.id, parentAssetId: asset.id });
  expect((await owner.derivatives.list({ assetId: asset.id })).results).toMatchObject([
    { id: approval.id, status: 'Lapsed' },
  ]);
  expect(await refusedWith(list())).toBe('409 wrong-state');
});

type Listed = Awaited<ReturnType<typeof listed>>;

test.each<[string, (deal: Listed) => Promise<unknown>]>([
  ['the approval is withdrawn', ({ owner, approval }) => owner.derivatives.withdraw(approval.id, {})],
  ['the license is revoked', ({ owner, license }) => owner.licenses.setStatus(license.id, { status: 'Revoked' })],
  ['the parent is revoked', ({ owner, license, asset }) => owner.licenses.revokeAsset(license.id, asset.id, {})],
  [
    'the parent is suspended',
    async ({ asset }) => (await appointOperator(server)).operator.suspendAsset(asset.id, { reason: 'A complaint' }),
  ],
  [
    'the license expires',
    () => {
      server.advanceClock(400 * DAY);
      return server.settle();
    },
  ],
  [
    "the parent's owner closes their account as the license expires",
    ({ owner }) => {
      server.advanceClock(400 * DAY);
      return owner.account.close({ currentPassword: password });
    },
  ],
])('it turns Private, and leaves its offers, when %s', async (_, end) => {
  const deal = await listed();
  const buyer = await signUp(server);
  await deal.creator.offers.create({ assetIds: [deal.child.id], recipient: buyer.accountId });
  await end(deal);
  expect(await refusedWith(buyer.assets.get(deal.child.id))).toBe('404 not-found');
  expect(await deal.visibility()).toBe('Private');
  expect(await refusedWith(deal.list())).toBe('409 wrong-state');
  expect((await told(deal.creator)).join()).toMatch(/Approval withdrawn|A derivative turned Private/);
});

test('its licenses go on when the approval is withdrawn, and get no successor', async () => {
  const { owner, creator, child, approval } = await listed();
  const buyer = await signUp(server);
  const { id } = await advance(creator, buyer, await requestLicense(buyer, child), 'Contract');
  await owner.derivatives.withdraw(approval.id, {});
  expect((await buyer.licenses.get(id)).assets[0].entitlement.level).toBe('evaluation');
  server.advanceClock(91 * DAY);
  expect((await refusal(buyer.amendments.propose(id, { kind: 'Successor' }))).message).toBe(
    '"Remix" is not open to new requests.',
  );
});

test('it stays Public while another license entitles its owner, and not when a revocation races its listing', async () => {
  const { owner, creator, asset, child, license, list, visibility } = await listed();
  const second = await advance(owner, creator, await requestLicense(creator, asset), 'Production');
  await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
  expect(await visibility()).toBe('Public');

  await creator.assets.setVisibility(child.id, { visibility: 'Private' });
  await Promise.allSettled([list(), owner.licenses.setStatus(second.id, { status: 'Revoked' })]);
  expect(await visibility()).toBe('Private');
});
