// The calls that existing clients make, sent as they send them: by address and without the SDK, whose names could hide a change.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { listOperations } from '../src/http/operations';
import { send } from './access/send';
import { publish } from './support/deals';
import { pdf, picture } from './support/files';
import { type Person, signUp } from './support/people';
import { useServer } from './support/server';

const SPECIFIED = [
  'GET /assets/list',
  'GET /assets/{id}',
  'GET /assets/all',
  'POST /assets/set',
  'GET /assets/search/properties',
  'GET /assets/search/properties/{id}',
  'GET /assets/search/owners',
  'GET /assets/search/project',
  'POST /assets/{id}/visibility',
  'POST /assets/match',
  'GET /assets/search/list',
  'GET /assets/search/owned',
  'GET /tos/list',
  'GET /tos/{id}',
  'GET /frontend/pages/assets/licensed/ids',
  'POST /username/validate',
  'PUT /username/update',
  'GET /files/asset/{assetId}/media/{mediaId}',
  'GET /files/media/{mediaId}',
  'GET /files/v2/licenses/{licenseId}/media/{mediaId}',
  'POST /files/multi/prepare',
  'GET /files/multi/{id}/download',
  'POST /apps/create',
  'PUT /apps/{applicationId}',
  'GET /apps/list',
  'GET /licenses/v2/terms/{assetId}',
  'POST /licenses/v2',
  'GET /licenses/v2/{id}',
  'POST /licenses/v2/search',
  'PUT /licenses/v2/{id}/terms-of-use/{termsId}',
  'PUT /licenses/v2/{id}/asset/{assetId}',
  'DELETE /licenses/v2/{id}/asset/{assetId}',
  'POST /licenses/v2/{id}/review',
  'POST /licenses/v2/{id}/contract/upload',
  'DELETE /licenses/v2/{id}/contract/{contractId}',
  'GET /licenses/v2/{id}/contract/{contractId}/url',
  'PATCH /licenses/v2/{id}/status',
  'GET /licenses/v2/{id}/events',
  'GET /license/{id}',
  'POST /license',
  'PATCH /license',
  'PATCH /license/{id}/description',
  'PATCH /license/{id}/milestone/{milestoneId}',
  'PATCH /license/{id}/upload',
  'GET /license/{id}/upload',
  'POST /license/{id}/upload',
  'GET /license/{id}/preview',
  'GET /licenses/party/{party}',
  'GET /frontend/pages/license-request/init',
  'GET /frontend/pages/license-request/edit',
  'POST /project',
  'GET /project/{id}/detail',
  'GET /project/list/licensee',
  'GET /project/list/licensor',
  'PUT /project/{id}',
  'POST /project/{id}/link',
  'DELETE /project/{id}/link/{linkId}',
  'GET /project/list/asset',
] as const;

const server = useServer({ env: { LICET_MATCHING: 'on', LICET_OUTBOUND_ALLOW: '127.0.0.1' } });
const served = new Set<string>();
let owner: Person;
let creator: Person;

/** Fills the address from `fields`. The rest is the body if the call takes one, and else the query. */
async function call(caller: Person, name: (typeof SPECIFIED)[number], fields = {}) {
  const operation = listOperations().find(({ method, path }) => `${method.toUpperCase()} ${path}` === name);
  if (!operation) throw new Error(`${name} is not in the contract.`);
  const rest = Object.entries(fields).filter(([key]) => !name.includes(`{${key}}`));
  const query = rest.flatMap(([key, value]) => [value].flat().map((one) => [key, String(one)]));
  const request = { path: fields, ...(operation.takesBody ? { body: Object.fromEntries(rest) } : { query }) };
  const { status, text } = await send(server.origin, operation, request, caller.token());
  expect(status, `${name}: ${text}`).toBe(operation.successStatus);
  served.add(name);
  return text && JSON.parse(text);
}

const has = (value: object, fields: string) =>
  expect(Object.keys(value)).toEqual(expect.arrayContaining(fields.split(' ')));
const upload = async (person: Person, file: File) => (await person.files.upload(file)).path;
const link = { url: expect.stringMatching(/^http/) };

beforeAll(async () => {
  [owner, creator] = await Promise.all([signUp(server, 'Test Owner'), signUp(server, 'Test Creator')]);
  await server.services.db('users').where({ id: owner.userId }).update({ role: 'operator' });
  await owner.operator.updateFlags({ asset_properties: true, view_properties: true, feature_projects: true });
});

afterAll(() => expect(SPECIFIED.filter((name) => !served.has(name))).toEqual([]));

test('usernames', async () => {
  await call(owner, 'POST /username/validate', { username: 'northlight' });
  expect(await call(owner, 'PUT /username/update', { username: 'northlight' })).toMatchObject({
    username: 'northlight',
  });
});

test('assets', async () => {
  const id = 'sixteenCharsLong';
  const alignment = { horizontal: 'left', vertical: 'top' };
  const terms = {
    useCases: ['Games'],
    platforms: [{ name: 'Gaming', criteria: 'Includes', values: ['PC'] }],
    territories: [{ name: 'Worldwide', criteria: 'All' }],
    revenue: 15,
    exclusivity: 'Non-exclusive',
    credit: 'Art by the owner',
  };
  const newMedia = [{ type: 'Source', path: await upload(owner, await picture()), filename: 'harbour.png' }];
  const edit = {
    id,
    type: 'Image',
    visibility: 'Private',
    title: 'Harbour',
    description: 'Boats',
    labels: ['sea'],
    terms,
  };
  await call(owner, 'POST /assets/set', {
    ...edit,
    newMedia,
    deleteMedia: [],
    previews: {},
    previewAlignment: alignment,
  });
  await server.settle();
  const property = await owner.properties.create({ name: 'Coastlines' });
  const { previews } = await owner.assets.set({ id, propertyId: property.id });
  expect(previews.alignment).toEqual(alignment);
  const centred = { ...previews, alignment: { horizontal: 'center', vertical: 'center' } };
  expect(await call(owner, 'POST /assets/set', { ...edit, previews: centred })).toMatchObject({
    previews: { alignment: centred.alignment },
  });
  await call(owner, 'POST /assets/{id}/visibility', { id, visibility: 'Public' });
  await server.settle();

  const asset = await call(creator, 'GET /assets/{id}', { id });
  expect(asset).toMatchObject({ ...edit, visibility: 'Public', status: 'Published', previewImage: link, version: 1 });
  has(asset, 'owner property previewImageUrl previews media createdAt updatedAt publishedAt');
  has(asset.owner, 'id type username displayName');
  has(asset.previews, 'sm md lg xxl alignment');
  has(asset.media[0], 'id filename type status');
  has(asset.blockchain.summary, 'transactionHash explorerUrl address token network');

  const found = { results: [{ id }], hits: 1 };
  const filters = { search: 'harbour', useCase: ['Games', 'Apps'], type: ['Image'], count: 13, source: 'pagination' };
  const state = { query: 'harbour', types: 'Image', useCases: 'Games', sortOrder: 'desc', sortField: 'title', from: 0 };
  const named = { owner: owner.accountId, propertyNames: 'Coastlines', visibility: 'Public' };
  expect(await call(creator, 'GET /assets/search/list', { ...filters, ...named })).toMatchObject(found);
  expect(await call(owner, 'GET /assets/search/owned', state)).toMatchObject(found);
  const project = await creator.projects.create({ name: 'A search', useCase: 'Games' });
  const made = { project: project.id, owners: owner.accountId, createdFrom: '2020-01-01', createdTo: '2999-01-01' };
  expect(await call(creator, 'GET /assets/search/project', { ...state, ...made, count: 100 })).toMatchObject(found);
  expect(await call(owner, 'GET /assets/list')).toMatchObject(found);
  expect(await call(creator, 'GET /assets/all', { ids: `${id},missing` })).toMatchObject(found);
  has((await call(creator, 'GET /assets/search/owners', { type: 'User' })).results[0], 'key username displayName id');
  has((await call(creator, 'GET /assets/search/properties')).results[0], 'id name owner');
  has(await call(creator, 'GET /assets/search/properties/{id}', { id: property.id }), 'id name owner previewImageUrl');

  const mediaId = asset.media[0].id;
  expect(await call(owner, 'GET /files/asset/{assetId}/media/{mediaId}', { assetId: id, mediaId })).toMatchObject(link);
  const { url } = await call(owner, 'GET /files/media/{mediaId}', { mediaId });
  expect(await call(creator, 'POST /assets/match', { url })).toMatchObject([{ asset: { id }, matchScore: 1 }]);

  const tos = await owner.terms.create({ name: 'House terms', content: { text: 'For this project only.' } });
  const revisions = { current: { revision: 1, content: { text: 'For this project only.' } } };
  expect((await call(owner, 'GET /tos/list')).results).toContainEqual(expect.objectContaining({ id: tos.id }));
  expect(await call(owner, 'GET /tos/{id}', { id: tos.id })).toMatchObject({ name: 'House terms', revisions });
});

test('projects, licenses and trace keys', async () => {
  const { id: assetId, media } = await publish(server, owner);
  const { id: spare } = await publish(server, owner);
  const about = { useCase: 'Games', name: 'Lantern Quest', description: 'A puzzle game' };
  const { id: project } = await call(creator, 'POST /project', about);
  await call(creator, 'PUT /project/{id}', { id: project, ...about });
  const pair = { project, licensor: owner.accountId };
  const { id } = await call(creator, 'POST /licenses/v2', pair);
  const { id: termsId } = await call(creator, 'GET /licenses/v2/terms/{assetId}', { assetId });
  await call(creator, 'PUT /licenses/v2/{id}/terms-of-use/{termsId}', { id, termsId });
  for (const each of [assetId, spare])
    await call(creator, 'PUT /licenses/v2/{id}/asset/{assetId}', { id, assetId: each });
  await call(creator, 'DELETE /licenses/v2/{id}/asset/{assetId}', { id, assetId: spare });
  expect((await call(creator, 'POST /licenses/v2/search', { ...pair, status: 'Tentative' })).results).toMatchObject([
    { id },
  ]);
  expect((await call(creator, 'GET /frontend/pages/assets/licensed/ids')).results).toEqual([assetId]);

  const licensed = { licenseId: id, mediaId: media[0].id };
  expect(await call(creator, 'GET /files/v2/licenses/{licenseId}/media/{mediaId}', licensed)).toMatchObject(link);
  const zip = await call(creator, 'POST /files/multi/prepare', { projectId: project, assets: [assetId] });
  await server.settle();
  expect(await call(creator, 'GET /files/multi/{id}/download', { id: zip.id })).toMatchObject(link);

  const prototype = { id: project, url: 'example.com/play', name: 'Play', description: 'A level', type: 'Prototype' };
  const wrong = await call(creator, 'POST /project/{id}/link', { ...prototype, url: 'example.com/wrong' });
  await call(creator, 'DELETE /project/{id}/link/{linkId}', { id: project, linkId: wrong.id });
  has(await call(creator, 'POST /project/{id}/link', prototype), 'id url name description type createdAt updatedAt');
  await call(owner, 'POST /licenses/v2/{id}/review', { id, phase: 'Prototype', outcome: 'Approved' });

  const paper = { id, name: 'Agreement', path: await upload(creator, pdf()), documentId: 'C-1', notes: 'Signed' };
  const contract = await call(creator, 'POST /licenses/v2/{id}/contract/upload', paper);
  has(contract, 'id name notes documentId path createdAt');
  const filed = { id, contractId: contract.id };
  expect(await call(owner, 'GET /licenses/v2/{id}/contract/{contractId}/url', filed)).toMatchObject(link);
  await call(creator, 'DELETE /licenses/v2/{id}/contract/{contractId}', filed);

  const key = await call(creator, 'POST /apps/create', { projectId: project, environment: 'Build' });
  has(key.credentials, 'clientId clientSecretPreview clientSecret');
  const renewal = { applicationId: key.id, name: 'Tests', description: 'For tests', regenerateSecret: true };
  has((await call(creator, 'PUT /apps/{applicationId}', renewal)).credentials, 'clientSecret');
  await call(creator, 'POST /apps/create', { projectId: project, environment: 'Launch' });
  expect(await call(creator, 'GET /apps/list', { projectId: project })).toMatchObject([
    { environment: 'Launch' },
    { environment: 'Build' },
  ]);

  const detail = await call(creator, 'GET /project/{id}/detail', { id: project });
  has(detail, 'id name description useCase phase status createdAt owner images licenses assets links applications');
  has(
    detail.assets[0],
    'licenseId assetId assetVersion createdAt status title description assetType previews owner media',
  );
  const listed = { results: [{ id: project }] };
  const filters = { query: 'lantern', useCase: 'Games', status: 'Active', phase: 'Contract' };
  expect(await call(creator, 'GET /project/list/licensee', filters)).toMatchObject(listed);
  expect(await call(owner, 'GET /project/list/licensor', filters)).toMatchObject(listed);
  expect(await call(creator, 'GET /project/list/asset', { assetId, role: 'Licensee' })).toMatchObject(listed);

  await call(owner, 'PATCH /licenses/v2/{id}/status', { id, status: 'Revoked' });
  const license = await call(creator, 'GET /licenses/v2/{id}', { id });
  expect(license.status).toBe('Revoked');
  has(license, 'assetId assets assetIds createdAt expiresAt phase name useCase description licensor licensee owner');
  has(license, 'licenseeAgreedToTac licenseeAgreedToTacAt milestones terms contracts');
  has((await call(creator, 'GET /licenses/v2/{id}/events', { id })).results[0], 'id type createdOn status phase');
});

test("the wizard's calls", async () => {
  // The first creator has had a license revoked, so its assets would wait for approval.
  const creator = await signUp(server);
  const { id: assetId } = await publish(server, owner);
  has(await call(creator, 'GET /frontend/pages/license-request/init', { assetId }), 'user asset');
  const { id } = await call(creator, 'POST /license', {
    assets: [{ id: assetId, version: 1 }],
    description: 'A puzzle game',
    useCase: 'Games',
    licenseeAgreedToTac: true,
    licenseeAgreedToTacAt: new Date().toISOString(),
  });
  has(
    await call(creator, 'GET /frontend/pages/license-request/edit', { assetId, licenseId: id }),
    'user asset license',
  );
  await call(creator, 'PATCH /license/{id}/description', { id, description: 'A longer puzzle game' });
  const year = new Date().getUTCFullYear() + 1;
  const terms = {
    revenueThresholds: { amount: 25_000, targetDate: `${year}-01-01`, renewalPeriodInMonths: 6 },
    licenseeWillProvideRoyaltyStatements: true,
    newElementsWillBeMadeAvailable: false,
    termOfContractInMonths: 24,
    minSpendByLicenseeInUsd: 1000,
    launchDates: { from: `${year}-02-01`, to: `${year}-03-01` },
    marketingDates: { from: `${year}-01-01`, to: `${year}-03-01` },
  };
  await call(creator, 'PATCH /license', { id, terms });

  const submission = { link: 'https://example.com/play', details: 'One level' };
  const milestone = {
    name: 'Prototype',
    description: '',
    stage: 'Proto',
    required: true,
    approvalRequired: true,
    submission,
  };
  const save = (caller: Person, changes: object) =>
    call(caller, 'PATCH /license/{id}/milestone/{milestoneId}', { id, milestoneId: 'proto', milestone: changes });
  await save(creator, { ...milestone, status: 'Submitted' });
  await save(owner, { ...milestone, status: 'Settled', settledStatus: 'Approved' });

  const move = async () => ({ sourcePath: await upload(creator, pdf()), destinationPath: 'offline-contracting/a.pdf' });
  const paper = { documentType: 'ScheduleA', licenseeSuppliedDocumentId: 'C-1' };
  await call(creator, 'PATCH /license/{id}/upload', { id, upload: paper, moveFileOpts: await move() });
  expect(await call(creator, 'POST /license/{id}/upload', { id, ...(await move()) })).toMatchObject(link);
  expect(await call(creator, 'GET /license/{id}/preview', { id })).toMatchObject(link);
  const { results } = await call(creator, 'GET /license/{id}/upload', { id });
  expect(results).toHaveLength(2);
  has(results[0], 'documentType storageSpecs uploadedAt uploadedBy');

  const license = await call(creator, 'GET /license/{id}', { id });
  expect(license).toMatchObject({ terms, milestones: { proto: { submission, settledStatus: 'Approved' } } });
  has(license, 'uploads events');
  const mine = await call(creator, 'GET /licenses/party/{party}', { party: 'Licensee', count: 10 });
  expect(mine.results).toContainEqual(expect.objectContaining({ id }));
});
