import { createLicet } from '@licet/sdk';
import { expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { publish } from './support/deals';
import { bytesOf, fileOf, picture } from './support/files';
import { recordFinding } from './support/findings';
import { foundStudio, joinStudio, password, signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

async function ownerWithAsset(title = 'Red Fox') {
  const owner = await signUp(server);
  return { owner, asset: await publish(server, owner, { title }) };
}

test('a finding has the fields of a report record, and its platform comes from its address', async () => {
  const { owner, asset } = await ownerWithAsset();
  const assets = [{ id: asset.id, confidenceScore: 0.91 }];
  const finding = await owner.findings.create({ url: ' https://me:secret@youtu.be/aB3 ', assets, impressions: 12 });
  expect(finding).toMatchObject({
    url: 'https://youtu.be/aB3',
    title: 'youtu.be/aB3',
    platforms: ['YOUTUBE'],
    status: 'Open',
    source: 'Manual',
    isAuthorized: false,
    action: 'DMCA',
    assets: [{ id: asset.id, confidenceScore: 0.91, action: 'DMCA' }],
  });

  const platformAt = async (url: string) => (await owner.findings.update(finding.id, { url })).platforms;
  expect(await platformAt('vm.tiktok.com/ZM1')).toEqual(['TIKTOK']);
  expect(await platformAt('https://x.com/a/status/1')).toEqual(['TWITTER']);
  expect(await platformAt('https://youtube.com.example.com/')).toEqual(['OTHER']);
  const edited = await owner.findings.update(finding.id, { platforms: ['FACEBOOK', 'INSTAGRAM'], title: 'A\npost' });
  expect(edited).toMatchObject({ platforms: ['FACEBOOK', 'INSTAGRAM'], title: 'A post', impressions: 12 });
});

test('every spelling of a place is one finding, also when they arrive together', async () => {
  const { owner, asset } = await ownerWithAsset();
  const spellings = [
    'https://example.com/shop/fox?size=l&colour=red',
    'http://WWW.Example.COM/shop/fox/?colour=red&size=l#reviews',
    'example.com:443/shop/f%6Fx?size=l&utm_source=mail&colour=red&fbclid=1&srsltid=2',
  ];
  const found = await Promise.all([...spellings, ...spellings].map((url) => recordFinding(owner, url, asset)));
  expect(new Set(found.map(({ id }) => id)).size).toBe(1);

  await recordFinding(owner, 'https://example.com/shop/fox?size=s&colour=red', asset);
  await recordFinding(owner, 'https://example.com/shop/Fox?size=l&colour=red', asset);
  await recordFinding(owner, spellings[0], await publish(server, owner));
  expect(await owner.findings.getSummary()).toMatchObject({ matches: 4, assets: 2 });
});

test('a dismissed finding stays dismissed when it is seen again, and leaves the counts', async () => {
  const { owner, asset } = await ownerWithAsset();
  const { id, firstSeenAt } = await recordFinding(owner, 'example.com/fan-art', asset);
  await owner.findings.dismiss(id);
  server.advanceClock(DAY);

  const again = await recordFinding(owner, 'https://www.example.com/fan-art', asset);
  expect(again).toMatchObject({ id, status: 'Dismissed', firstSeenAt });
  expect(Date.parse(again.lastSeenAt) - Date.parse(firstSeenAt)).toBeGreaterThanOrEqual(DAY);
  expect(await owner.findings.getSummary()).toEqual({
    matches: 0,
    assets: 0,
    impressions: 0,
    authorized: 0,
    notAuthorized: 0,
  });
  expect(await owner.findings.list({ status: ['Dismissed'] })).toMatchObject({ hits: 1 });
  await owner.findings.reopen(id);
  expect(await owner.findings.list()).toMatchObject({ hits: 1 });
});

test('bad input names its field, and an edit cannot make two findings of one copy', async () => {
  const { owner, asset } = await ownerWithAsset();
  const { id } = await recordFinding(owner, 'example.com/a', asset);
  await recordFinding(owner, 'example.com/b', asset);
  for (const url of ['javascript:alert(1)', 'unknown', 'ftp://example.com/a']) {
    expect(await refusedField(recordFinding(owner, url, asset))).toBe('/url');
  }
  await expect(recordFinding(owner, 'example.com', (await ownerWithAsset()).asset)).rejects.toMatchObject({
    status: 404,
    errors: [{ pointer: '/assets/0/id' }],
  });
  expect(await refusedField(owner.findings.update(id, { firstSeenAt: '2999-01-01T00:00:00Z' }))).toBe('/firstSeenAt');
  expect(await refusedField(owner.findings.update(id, { lastSeenAt: '2001-01-01T00:00:00Z' }))).toBe('/lastSeenAt');
  expect(await refusedWith(owner.findings.update(id, { url: 'www.example.com/b/' }))).toBe('409 already-exists');
});

test('search reads the title, the address, the platform and the assets', async () => {
  const { owner, asset } = await ownerWithAsset('Café Dragon');
  const assets = [{ id: asset.id }];
  await owner.findings.create({ url: 'https://example.com/夜景', title: '100% free', assets, impressions: 5 });
  await owner.findings.create({ url: 'https://x.com/a/status/1', title: 'It’s mine', assets, impressions: 70 });
  const titles = async (search: string) =>
    (await owner.findings.list({ search, sortField: 'impressions' })).results.map(({ title }) => title);

  expect(await titles('cafe drag')).toEqual(['It’s mine', '100% free']);
  expect(await titles('夜景')).toEqual(['100% free']);
  expect(await titles('0%')).toEqual(['100% free']);
  expect(await titles('twitter MINE')).toEqual(['It’s mine']);
  expect(await titles('_')).toEqual([]);
  expect(await owner.findings.getSummary({ search: 'dragon' })).toMatchObject({ matches: 2, impressions: 75 });
});

test('evidence is private, counts as storage, cannot be replaced, and goes with its finding', async () => {
  const studio = await foundStudio(server);
  const viewer = await joinStudio(server, studio, 'viewer');
  const { id } = await recordFinding(studio, 'example.com/a', await publish(server, studio));
  const screenshot = await picture('龍 café.png');
  const { path, sha256 } = await studio.files.upload(screenshot);
  const stored = async () => (await studio.files.getUsage()).storedBytes;
  const before = await stored();

  const { evidence } = await studio.findings.update(id, { evidencePath: path });
  expect(evidence).toMatchObject({ filename: '龍 café.png', sha256, isStored: true });
  expect(await stored()).toBeGreaterThan(before + screenshot.size);
  const other = await studio.files.upload(fileOf('other', 'other.txt'));
  expect(await refusedWith(studio.findings.update(id, { evidencePath: other.path }))).toBe('409 wrong-state');

  const link = await viewer.findings.getEvidenceLink(id);
  const { contentPreview = '', allowedActions } = await viewer.findings.get(id);
  expect(allowedActions).toEqual(['downloadEvidence']);
  expect(await bytesOf(await fetch(link.url))).toEqual(await bytesOf(screenshot));
  expect((await fetch(contentPreview)).headers.get('content-type')).toBe('image/webp');
  await viewer.organizations.leave(studio.accountId);
  expect([(await fetch(link.url)).status, (await fetch(contentPreview)).status]).toEqual([403, 404]);

  const [row] = await server.services.db('findings').where({ id });
  await studio.findings.delete(id);
  await server.settle();
  expect(await stored()).toBe(before + other.byteSize);
  await expect(server.services.storage.size(`originals/${JSON.parse(row.evidence ?? '').fileId}`)).rejects.toThrow();
});

test('new findings are one notification for the others, and an event each', async () => {
  const studio = await foundStudio(server);
  const [viewer, uploader] = [await joinStudio(server, studio, 'viewer'), await joinStudio(server, studio, 'uploader')];
  const asset = await publish(server, studio);
  for (const page of ['a', 'b', 'c']) await recordFinding(studio, `example.com/${page}`, asset);
  const { id } = await recordFinding(studio, 'example.com/a', asset);
  await studio.findings.dismiss(id);
  await server.settle();

  const told = async (person: typeof viewer) =>
    (await person.notifications.list()).results.filter(({ kind }) => kind === 'finding-recorded');
  expect(await told(viewer)).toMatchObject([{ title: '3 new findings' }]);
  expect(await told(uploader)).toEqual([]);
  const { results } = await studio.events.list({ type: ['finding.created', 'finding.updated', 'finding.dismissed'] });
  expect(results.map(({ type }) => type)).toEqual([...Array(3).fill('finding.created'), 'finding.dismissed']);
  expect(results[0]).toMatchObject({ subjectId: id, data: { url: 'http://example.com/a', assetIds: [asset.id] } });
});

test('an API key needs reports:read to write too, since the answer is the finding', async () => {
  const { owner, asset } = await ownerWithAsset();
  const input = { url: 'example.com', assets: [{ id: asset.id }] };
  const keyWith = async (...scopes: ('licenses:write' | 'reports:read')[]) =>
    createLicet({ baseUrl: server.origin, token: (await owner.apiKeys.create({ name: 'Crawler', scopes })).secret });
  expect(await refusedWith((await keyWith('licenses:write')).findings.create(input))).toBe('403 forbidden');
  expect(await (await keyWith('licenses:write', 'reports:read')).findings.create(input)).toMatchObject({
    source: 'Api',
  });
});

test('findings are in the export of own data, and go when the account closes', async () => {
  const { owner, asset } = await ownerWithAsset();
  const { id } = await recordFinding(owner, 'example.com/a', asset);
  const exported = await (await fetch((await owner.account.exportData()).url)).json();
  expect(exported).toMatchObject({ findings: [{ id }], findingAssets: [{ findingId: id, assetId: asset.id }] });
  await owner.account.close({ currentPassword: password });
  expect(await server.services.db('findings').where({ id })).toEqual([]);
});
