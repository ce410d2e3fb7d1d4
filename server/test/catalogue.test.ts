import { beforeAll, describe, expect, test } from 'vitest';
import { publish, requestLicense } from './support/deals';
import { type Person, signIn, signUp } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
let owner: Person, creator: Person, stranger: Person;

beforeAll(async () => {
  [owner, creator, stranger] = [await signUp(server), await signUp(server), await signUp(server)];
});

const rules = (text: string) => ({ name: 'House rules', content: { text } });

async function emptyLicense() {
  const project = await creator.projects.create({ name: 'Test project', useCase: 'Games' });
  return (await creator.licenses.create({ project: project.id, licensor: owner.userId })).id;
}

describe('terms of service', () => {
  test('new content makes a revision, a new name does not, and old revisions stay', async () => {
    const { id } = await owner.terms.create(rules('First'));
    const link = { name: 'House rules', content: { link: 'example.com/terms' } };
    await owner.terms.revise(id, { ...link, revision: 1 });
    expect(await owner.terms.revise(id, { ...link, name: 'Renamed' })).toMatchObject({
      name: 'Renamed',
      revisions: { current: { revision: 2, content: { link: 'http://example.com/terms' } } },
    });
    expect((await owner.terms.getRevision(id, 1)).content).toEqual({ text: 'First' });
    expect(await refusedWith(owner.terms.revise(id, { ...rules('Late'), revision: 1 }))).toBe('409 stale-revision');
    expect(await refusedWith(owner.terms.revise('default', rules('Mine now')))).toBe('403 forbidden');
    expect((await owner.terms.list()).results.map((terms) => terms.id)).toContain(id);
    expect((await stranger.terms.list()).results).toEqual([]);
  });

  test.each([
    [{}, '/content'],
    [{ text: 'Both', link: 'https://example.com' }, '/content'],
    [{ text: ' \n' }, '/content/text'],
    [{ link: 'javascript:alert(1)' }, '/content/link'],
  ])('%j is refused', async (content, pointer) => {
    expect(await refusedField(owner.terms.create({ name: 'Bad', content }))).toBe(pointer);
  });

  test('others see them through an asset, or for good once they have accepted them', async () => {
    const { id } = await owner.terms.create(rules('Secret'));
    const license = await emptyLicense();
    const asset = await publish(server, owner, { visibility: 'Private', terms: { tosId: id } });
    expect(await refusedWith(creator.terms.get(id))).toBe('404 not-found');
    expect(await refusedWith(creator.terms.getRevision(id, 1))).toBe('404 not-found');
    expect(await refusedWith(creator.licenses.acceptTerms(license, id))).toBe('404 not-found');

    await owner.assets.set({ id: asset.id, visibility: 'Public', terms: { revenue: 20 } });
    expect((await stranger.terms.getForAsset(asset.id)).id).toBe(id);
    expect(await refusedWith(stranger.terms.revise(id, rules('Mine now')))).toBe('403 forbidden');
    expect(await refusedField(publish(server, stranger, { terms: { tosId: id } }))).toBe('/terms/tosId');
    await creator.licenses.acceptTerms(license, id);

    expect((await owner.assets.set({ id: asset.id, terms: { tosId: 'default' } })).terms.tosId).toBeUndefined();
    expect((await stranger.terms.getForAsset(asset.id)).id).toBe('default');
    expect(await refusedWith(stranger.terms.get(id))).toBe('404 not-found');
    expect((await creator.terms.getRevision(id, 1)).content.text).toBe('Secret');
  });

  test('an asset is added only under the current revision of its terms, which is frozen', async () => {
    const { id } = await owner.terms.create(rules('First'));
    const [asset, plain] = [await publish(server, owner, { terms: { tosId: id } }), await publish(server, owner)];
    expect(await refusedWith(requestLicense(creator, asset))).toBe('409 terms-not-accepted');

    const license = await emptyLicense();
    await creator.licenses.acceptTerms(license, id);
    await owner.terms.revise(id, rules('Second'));
    expect(await refusedWith(creator.licenses.addAsset(license, asset.id))).toBe('409 terms-not-accepted');
    await creator.licenses.acceptTerms(license, id, { revision: 2 });
    await creator.licenses.addAsset(license, asset.id);
    await owner.terms.revise(id, rules('Third'));
    expect((await creator.licenses.get(license)).assets).toMatchObject([
      { termsOfService: { id, revision: 2 }, entitlement: { level: 'evaluation' } },
    ]);
    expect(await refusedWith(creator.licenses.addAsset(license, plain.id))).toBe('409 terms-not-accepted');
  });

  test('they can be deleted only while nothing uses them and nobody has accepted them', async () => {
    const { id } = await owner.terms.create(rules('Draft'));
    const whyNot = async (termsId: string) => (await refusal(owner.terms.delete(termsId))).message;
    const asset = await publish(server, owner, { title: 'Bound', terms: { tosId: id } });
    const preset = await owner.terms.createPreset({ name: 'Strict', terms: asset.terms });
    expect(await refusedWith(stranger.terms.delete(id))).toBe('403 forbidden');
    expect(await refusedWith(owner.terms.delete('default'))).toBe('403 forbidden');
    expect(await whyNot(id)).toContain('asset "Bound"');

    const accepted = await owner.terms.create(rules('Final'));
    await owner.assets.set({ id: asset.id, terms: { tosId: accepted.id } });
    await creator.licenses.acceptTerms(await emptyLicense(), accepted.id);
    await owner.assets.set({ id: asset.id, terms: { tosId: 'default' } });
    expect(await whyNot(accepted.id)).toContain('has accepted');

    expect(await whyNot(id)).toContain('preset "Strict"');
    await owner.terms.deletePreset(preset.id);
    await owner.terms.delete(id);
    expect(await refusedWith(owner.terms.getRevision(id, 1))).toBe('404 not-found');
  });

  test("a license takes no third party's terms", async () => {
    const { id } = await creator.terms.create(rules('Anything goes'));
    expect(await refusedWith(creator.licenses.acceptTerms(await emptyLicense(), id))).toBe('409 wrong-state');
  });

  test('assets that move to an organization share its own copy of their terms', async () => {
    const founder = await signUp(server);
    const { id } = await founder.terms.create(rules('Keep the colors'));
    const input = { terms: { tosId: id } };
    const assetIds = [(await publish(server, founder, input)).id, (await publish(server, founder, input)).id];
    const studio = await founder.organizations.create({ displayName: 'Test Studio' });
    const moved = await founder.organizations.moveAssets(studio.id, { assetIds });

    const { results } = await (await signIn(server, founder.email)).terms.list();
    expect(results).toMatchObject([{ revisions: { current: { content: { text: 'Keep the colors' } } } }]);
    expect(moved.results.map(({ terms }) => terms.tosId)).toEqual([results[0].id, results[0].id]);
    expect((await stranger.terms.getForAsset(assetIds[0])).id).not.toBe(id);
  });
});

test('a preset is checked like the terms of an asset, and outlived by the assets made with it', async () => {
  const input = { name: 'Key art', terms: { useCases: ['games'], revenue: 22.5 } };
  const preset = await owner.terms.createPreset(input);
  expect(await refusedWith(owner.terms.createPreset({ ...input, name: 'KEY ART' }))).toBe('409 already-exists');
  expect(await refusedField(owner.terms.createPreset({ name: 'Empty', terms: {} }))).toBe('/terms/useCases');
  const asset = await publish(server, owner, { terms: preset.terms });
  await owner.terms.deletePreset(preset.id);
  expect((await owner.terms.listPresets()).results).toEqual([]);
  expect((await owner.assets.get(asset.id)).terms).toMatchObject({ useCases: ['Games'], revenue: 22.5 });
});

test("the account's default for approval reaches new assets that do not say otherwise", async () => {
  const careful = await signUp(server);
  const earlier = await publish(server, careful);
  await careful.terms.setDefaults({ evaluationNeedsApproval: true });
  const assets = [
    await careful.assets.set({ id: earlier.id, title: 'Renamed' }),
    await publish(server, careful),
    await publish(server, careful, { terms: { evaluationNeedsApproval: false } }),
  ];
  expect(assets.map(({ terms }) => terms.evaluationNeedsApproval)).toEqual([false, true, false]);
});

describe('properties', () => {
  test('others see, count and preview only what they may see in one', async () => {
    const { id } = await owner.properties.create({ name: 'Woodland', description: 'The cast' });
    const shown = await publish(server, owner, { propertyId: id, visibility: 'Private' });
    await publish(server, owner, { propertyId: id, visibility: 'Private' });
    expect(await refusedWith(stranger.properties.get(id))).toBe('404 not-found');

    const { previewImageUrl } = await owner.assets.set({ id: shown.id, visibility: 'Public' });
    expect(await stranger.properties.get(id)).toMatchObject({ assetCount: 1, previewImageUrl, allowedActions: [] });
    expect(await owner.properties.get(id)).toMatchObject({ assetCount: 2, previewImageUrl, allowedActions: ['edit'] });
    expect(await refusedWith(stranger.properties.update(id, { name: 'Mine' }))).toBe('403 forbidden');

    expect((await owner.properties.update(id, { name: 'Meadow' })).description).toBe('The cast');
    expect((await stranger.assets.get(shown.id)).property).toMatchObject({ id, name: 'Meadow' });
  });

  test('names are unique in an account, and only an empty one can be deleted', async () => {
    const { id } = await owner.properties.create({ name: 'Café' });
    const other = await owner.properties.create({ name: 'Bistro' });
    expect(await refusedWith(owner.properties.create({ name: ' CAFE' }))).toBe('409 already-exists');
    expect(await refusedWith(owner.properties.update(other.id, { name: 'café' }))).toBe('409 already-exists');
    await stranger.properties.create({ name: 'Café' });

    const asset = await publish(server, owner, { propertyId: id });
    expect(await refusedWith(owner.properties.delete(id))).toBe('409 wrong-state');
    await owner.assets.set({ id: asset.id, propertyId: null });
    await owner.properties.delete(id);
    expect(await refusedWith(owner.properties.get(id))).toBe('404 not-found');
  });
});
