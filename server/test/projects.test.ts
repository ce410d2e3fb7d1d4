import { expect, test } from 'vitest';
import { advance, dealIn, publish, requestLicense } from './support/deals';
import { signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

test('a project needs a real name and a listed use case, in any case', async () => {
  const { projects } = await signUp(server);
  expect(await refusedField(projects.create({ name: ' a   ', useCase: 'Games' }))).toBe('/name');
  expect(await refusedField(projects.create({ name: 'Valid', useCase: 'Teleportation' }))).toBe('/useCase');
  expect(await projects.create({ name: ' 龍 <b>Quest</b> ', useCase: 'film & video' })).toMatchObject({
    name: '龍 <b>Quest</b>',
    useCase: 'Film & Video',
    phase: 'Prototype',
  });
});

test('its use case is fixed while it has a live license', async () => {
  const { creator, license, projectId } = await dealIn(server, 'Prototype');
  expect(await refusedWith(creator.projects.update(projectId, { useCase: 'Apps' }))).toBe('409 wrong-state');
  expect((await creator.projects.update(projectId, { name: 'Renamed', useCase: 'Games' })).name).toBe('Renamed');
  await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
  expect(await creator.projects.update(projectId, { useCase: 'Apps' })).toMatchObject({
    name: 'Renamed',
    useCase: 'Apps',
  });
});

test('a link is http or https', async () => {
  const { projects } = await signUp(server);
  const { id } = await projects.create({ name: 'Links', useCase: 'Games' });
  expect((await projects.addLink(id, { type: 'Prototype', url: ' example.com:8080/play ' })).url).toBe(
    'http://example.com:8080/play',
  );
  expect(await refusedField(projects.addLink(id, { type: 'Prototype', url: 'javascript:alert(1)' }))).toBe('/url');
});

test('each licensor sees only its own license, and the creator the least advanced phase', async () => {
  const { owner, creator, asset, license, projectId } = await dealIn(server, 'Production');
  const other = await signUp(server);
  const otherAsset = await publish(server, other);
  const otherLicense = await requestLicense(creator, otherAsset, projectId);

  expect(await creator.projects.get(projectId)).toMatchObject({
    phase: 'Prototype',
    licenses: [{}, {}],
    role: 'Licensee',
  });
  const seen = await owner.projects.get(projectId);
  expect(seen).toMatchObject({
    phase: 'Production',
    licenses: [{ id: license.id }],
    assets: [{ assetId: asset.id }],
    images: [expect.any(String)],
  });
  for (const id of [other.accountId, otherAsset.id, otherLicense.id]) expect(JSON.stringify(seen)).not.toContain(id);

  expect(await refusedWith(owner.licenses.get(otherLicense.id))).toBe('404 not-found');
  expect((await owner.licenses.search({ project: projectId })).hits).toBe(1);
  expect((await owner.projects.listWithAsset({ assetId: otherAsset.id })).hits).toBe(0);
  expect((await owner.projects.listAsLicensor({ phase: ['Prototype'] })).hits).toBe(0);
  expect((await owner.projects.listAsLicensor({ phase: ['Production'] })).hits).toBe(1);
  expect((await creator.projects.listAsLicensee({ phase: ['Prototype'] })).hits).toBe(1);
});

test('any keyword finds a project, whatever its case and accents, and wildcards are plain text', async () => {
  const { projects } = await signUp(server);
  await projects.create({ name: 'Café Racer', useCase: 'Games' });
  await projects.create({ name: 'Night Market', description: '100% hand drawn', useCase: 'Apps' });
  const names = async (query: string) =>
    (await projects.listAsLicensee({ query })).results.map(({ name }) => name).sort();

  expect(await names('CAFE')).toEqual(['Café Racer']);
  expect(await names('racer, drawn')).toEqual(['Café Racer', 'Night Market']);
  expect(await names('%')).toEqual(['Night Market']);
  expect(await names('_')).toEqual([]);
  expect((await projects.listAsLicensee({ useCase: ['apps'] })).results).toMatchObject([{ name: 'Night Market' }]);
});

test("hiding and archiving change only the caller's own lists, and can be undone", async () => {
  const { owner, creator, license, projectId } = await dealIn(server, 'Prototype');
  const { revision } = await creator.licenses.get(license.id);

  expect(await owner.projects.setStatus(projectId, { status: 'Hidden' })).toMatchObject({
    status: 'Hidden',
    allowedActions: ['archive', 'restore', 'viewEvents'],
  });
  expect((await owner.projects.listAsLicensor()).hits).toBe(0);
  expect((await owner.projects.listAsLicensor({ status: ['Archived', 'Hidden'] })).hits).toBe(1);
  expect((await creator.projects.listAsLicensee()).results).toMatchObject([{ status: 'Active' }]);

  await creator.projects.setStatus(projectId, { status: 'Hidden' });
  await creator.projects.setStatus(projectId, { status: 'Archived' });
  await owner.projects.setStatus(projectId, { status: 'Active' });
  expect((await creator.projects.listAsLicensee({ status: ['Active', 'Hidden'] })).hits).toBe(0);
  expect((await creator.projects.listAsLicensee({ status: ['Archived'] })).hits).toBe(1);
  expect((await owner.projects.listAsLicensor()).results).toMatchObject([{ status: 'Active' }]);
  expect(await creator.licenses.get(license.id)).toMatchObject({ status: 'Tentative', revision });
});

test('a link can be removed only while its phase is under way with some licensor', async () => {
  const { owner, creator, license, projectId } = await dealIn(server, 'Prototype');
  const add = async (type: 'Prototype' | 'Development') =>
    (await creator.projects.addLink(projectId, { type, url: 'example.com' })).id;
  const removals = async () =>
    (await creator.projects.get(projectId)).allowedActions.filter((action) => action.startsWith('remove'));
  const [prototype, build] = [await add('Prototype'), await add('Development')];
  expect(await removals()).toEqual(['removePrototypeLink']);
  expect(await refusedWith(creator.projects.removeLink(projectId, build))).toBe('409 wrong-state');

  await advance(owner, creator, license, 'Development');
  expect(await removals()).toEqual(['removeDevelopmentLink']);
  expect(await refusedWith(creator.projects.removeLink(projectId, prototype))).toBe('409 wrong-state');

  await requestLicense(creator, await publish(server, await signUp(server)), projectId);
  for (const id of [prototype, build]) await creator.projects.removeLink(projectId, id);
  expect((await owner.licenses.get(license.id)).reviewState).toBe('Open');
});

test('a project uses an asset until its owner denies it', async () => {
  const { owner, creator, asset, license } = await dealIn(server, 'Prototype', {
    terms: { evaluationNeedsApproval: true },
  });
  const using = async () => (await creator.projects.listWithAsset({ assetId: asset.id, role: 'Licensee' })).hits;
  expect(await using()).toBe(1);
  await owner.licenses.reviewAsset(license.id, asset.id, { outcome: 'Denied' });
  expect(await using()).toBe(0);
});

test('a project carries its trace keys for its creator alone, and never their secrets', async () => {
  const { owner, creator, projectId } = await dealIn(server, 'Prototype');
  const key = await creator.traceKeys.create({ projectId, environment: 'Build' });
  const project = await creator.projects.get(projectId);
  expect(project.applications).toMatchObject([{ id: key.id, environment: 'Build' }]);
  expect(JSON.stringify(project)).not.toContain(key.credentials.clientSecret);
  expect((await owner.projects.get(projectId)).applications).toEqual([]);
});
