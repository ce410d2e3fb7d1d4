import { describe, expect, test } from 'vitest';
import { dealIn, product, publish, requestLicense } from './support/deals';
import { bytesOf, picture } from './support/files';
import { foundStudio, joinStudio, type Person, signIn, signUp } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const listed = async (viewer: Person, owner: Person) =>
  (await viewer.assets.search({ owner: owner.accountId })).results.map(({ id }) => id);

test('the history keeps each version with its files, and says which are licensed', async () => {
  const { owner, asset, mediaId } = await dealIn(server, 'Prototype');
  const original = await bytesOf(await fetch((await owner.files.getOwnedMediaLink(mediaId)).url));
  const { path } = await owner.files.upload(await picture('second.png'));
  await owner.assets.set({ id: asset.id, newMedia: [{ path }], deleteMedia: [mediaId] });
  await server.settle();

  expect((await owner.assets.listVersions(asset.id)).results).toMatchObject([
    { version: 2, current: true, licenseCount: 0, media: [{ filename: 'second.png' }] },
    { version: 1, current: false, licenseCount: 1, media: [{ id: mediaId }] },
  ]);
  expect(await bytesOf(await fetch((await owner.files.getOwnedMediaLink(mediaId)).url))).toEqual(original);
});

test('an archived asset takes no new requests, its licensees keep it, and restoring brings it back', async () => {
  const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Prototype');
  const stranger = await signUp(server);
  expect(await owner.assets.archive(asset.id)).toMatchObject({ archivedAt: expect.any(String) });
  expect(await refusedWith(owner.assets.archive(asset.id))).toBe('409 wrong-state');

  expect(await listed(stranger, owner)).toEqual([]);
  expect(await refusedWith(stranger.assets.get(asset.id))).toBe('404 not-found');
  expect(await refusedWith(requestLicense(creator, asset))).toBe('409 wrong-state');
  expect((await fetch((await creator.files.getLicensedMediaLink(license.id, mediaId)).url)).status).toBe(200);

  await owner.assets.restore(asset.id);
  expect(await listed(stranger, owner)).toEqual([asset.id]);
});

test('a suspension stops all entitlement at once, only the owner learns why, and lifting it undoes it', async () => {
  const { owner, creator, asset, license, projectId, mediaId } = await dealIn(server, 'Production');
  const { operator, userId } = await signUp(server);
  await server.services.db('users').where({ id: userId }).update({ role: 'operator' });
  const trace = await product(server, creator, projectId);
  const { url } = await creator.files.getLicensedMediaLink(license.id, mediaId);
  const statuses = () => Promise.all([url, asset.previewImageUrl!].map(async (link) => (await fetch(link)).status));

  await operator.suspendAsset(asset.id, { reason: 'A rights complaint' });
  const stopped = { level: 'none', reason: 'asset-suspended' };
  expect(await statuses()).toEqual([403, 404]);
  expect((await trace.listEntitlements()).results).toMatchObject([stopped]);
  expect((await creator.licenses.get(license.id)).assets).toMatchObject([{ entitlement: stopped, allowedActions: [] }]);
  expect(await listed(creator, owner)).toEqual([]);
  expect((await owner.assets.get(asset.id)).suspension?.reason).toBe('A rights complaint');
  expect((await creator.assets.get(asset.id)).suspension).toEqual({ suspendedAt: expect.any(String) });
  expect((await operator.listSuspendedAssets()).results).toMatchObject([
    { id: asset.id, reason: 'A rights complaint' },
  ]);
  await server.settle();
  for (const party of [owner, creator])
    expect((await party.notifications.list()).results[0].title).toBe('Asset suspended');

  await operator.reinstateAsset(asset.id);
  expect(await statuses()).toEqual([200, 200]);
  expect(await listed(creator, owner)).toEqual([asset.id]);
});

describe('lineage', () => {
  test('it shows what the caller may see, and never loops', async () => {
    const [owner, stranger] = [await signUp(server), await signUp(server)];
    const sketch = await publish(server, owner, { visibility: 'Private' });
    const painting = await publish(server, owner, { parentAssetId: sketch.id });
    const poster = await publish(server, owner, { parentAssetId: painting.id });

    expect((await owner.assets.getLineage(poster.id)).ancestors).toMatchObject([
      { id: painting.id },
      { id: sketch.id },
    ]);
    const seen = await stranger.assets.getLineage(poster.id);
    expect(seen.ancestors).toMatchObject([{ id: painting.id }]);
    expect(JSON.stringify(seen)).not.toContain(sketch.id);
    expect((await stranger.assets.getLineage(painting.id)).children).toMatchObject([{ id: poster.id }]);

    for (const parentAssetId of [sketch.id, poster.id, 'unknown']) {
      expect(await refusedField(owner.assets.set({ id: sketch.id, parentAssetId }))).toBe('/parentAssetId');
    }
    expect((await owner.assets.set({ id: poster.id, parentAssetId: null })).parentAssetId).toBeUndefined();
  });

  test("a child of another owner's asset cannot become Public, by any road", async () => {
    const [owner, remixer] = [await signUp(server), await signUp(server)];
    const parent = await publish(server, owner);
    const child = await publish(server, remixer, { visibility: 'Private', parentAssetId: parent.id });
    const listedOne = await publish(server, remixer);
    for (const attempt of [
      () => remixer.assets.setVisibility(child.id, { visibility: 'Public' }),
      () => remixer.assets.editMany({ ids: [child.id], visibility: 'Public' }),
      () => remixer.assets.set({ id: listedOne.id, parentAssetId: parent.id }),
    ]) {
      expect(await refusedWith(attempt())).toBe('409 wrong-state');
    }

    const ownChild = await publish(server, owner, { parentAssetId: parent.id });
    const studio = await foundStudio(server);
    await joinStudio(server, studio, 'admin', owner);
    const { organizations } = await signIn(server, owner.email);
    expect(await refusedWith(organizations.moveAssets(studio.accountId, { assetIds: [ownChild.id] }))).toBe(
      '409 wrong-state',
    );
    expect((await organizations.moveAssets(studio.accountId, { assetIds: [ownChild.id, parent.id] })).hits).toBe(2);
  });
});

describe('editing many', () => {
  test('each asset takes the change and keeps the rest', async () => {
    const owner = await signUp(server);
    const ids = [
      (await publish(server, owner, { labels: ['Fox', 'draft'], terms: { credit: 'One' } })).id,
      (await publish(server, owner, { visibility: 'Private', terms: { credit: 'Two' } })).id,
    ];
    const { results } = await owner.assets.editMany({
      ids,
      visibility: 'Public',
      addLabels: ['fox'],
      removeLabels: ['DRAFT'],
      terms: { revenue: 30 },
    });
    expect(results).toMatchObject([
      { visibility: 'Public', labels: ['Fox'], terms: { revenue: 30, credit: 'One' } },
      { visibility: 'Public', labels: ['fox'], terms: { revenue: 30, credit: 'Two' } },
    ]);
    expect((await owner.assets.search({ owner: owner.accountId, search: 'fox' })).hits).toBe(2);
    await owner.assets.editMany({ ids, archived: true });
    expect(await listed(owner, owner)).toEqual([]);
  });

  test('if one cannot take it, the error names that one and nothing changes', async () => {
    const owner = await signUp(server);
    const plain = await publish(server, owner);
    const full = await publish(server, owner, {
      title: 'Well tagged',
      labels: Array.from({ length: 50 }, (_, n) => `tag${n}`),
    });
    const foreign = await publish(server, await signUp(server));

    const message = expect.stringMatching(/"Well tagged".*50 tags/);
    expect(await refusal(owner.assets.editMany({ ids: [plain.id, full.id], addLabels: ['new'] }))).toMatchObject({
      message,
      errors: [{ pointer: '/addLabels', message }],
    });
    expect(await refusedWith(owner.assets.editMany({ ids: [plain.id, foreign.id], addLabels: ['new'] }))).toBe(
      '403 forbidden',
    );
    expect(await refusedField(owner.assets.editMany({ ids: [plain.id], propertyId: 'unknown' }))).toBe('/propertyId');
    expect(await owner.assets.get(plain.id)).toMatchObject({ labels: [], revision: plain.revision });
  });
});
