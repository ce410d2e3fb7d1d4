// Licenses an asset from upload to launch, against a demo server. Each run makes its own asset and project.
//   LICET_URL=http://127.0.0.1:4000 LICET_DEMO_PASSWORD=… npx tsx sdk/examples/main-job.ts
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLicet, type Licet, type License, type ReviewOutcome } from '@licet/sdk';
import { createTraceClient } from '@licet/sdk/trace';
import { samplePdf, samplePng } from './sample-files';

const baseUrl = process.env.LICET_URL ?? 'http://127.0.0.1:4000';
const run = randomUUID().slice(0, 8);

const studio = await signIn('studio@demo.test');
const creator = await signIn('creator@demo.test');

// 1. The studio uploads an image with its terms, sees the previews, and makes it Public.
const artwork = samplePng();
const image = await studio.files.upload(new Blob([artwork]), { filename: 'sunset.png' });
const draft = await studio.assets.set({
  type: 'Image',
  title: `Sunset ${run}`,
  newMedia: [{ path: image.path }],
  terms: { useCases: ['Games'], revenue: 20 },
});
const { previews } = await studio.assets.waitUntilPublished(draft.id);
assert.ok(previews.md, 'A Published image has previews');
assert.equal((await follow(previews.md)).headers.get('content-type'), 'image/webp');
await studio.assets.setVisibility(draft.id, { visibility: 'Public' });
console.log(`1. Published "${draft.title}"`);

// 2. The creator finds it, creates a project, accepts the terms and downloads an evaluation copy.
const [asset] = (await creator.assets.search({ search: draft.title })).results;
assert.ok(asset?.id === draft.id, 'The marketplace finds the asset');
const project = await creator.projects.create({ name: `Lantern Quest ${run}`, useCase: 'Games' });
const { id: licenseId } = await creator.licenses.create({ project: project.id, licensor: asset.owner.id });
const terms = await creator.terms.getForAsset(asset.id);
await creator.licenses.acceptTerms(licenseId, terms.id);
const [licensed] = (await creator.licenses.addAsset(licenseId, asset.id)).assets;
// A studio that has revoked this creator before, as an earlier run did, must approve even an evaluation.
if (licensed?.status === 'Pending') await studio.licenses.reviewAsset(licenseId, asset.id, { outcome: 'Approved' });
const source = licensed?.media[0];
assert.ok(source, "The license holds the asset's file");
const evaluation = await creator.files.downloadBlob(await creator.files.getLicensedMediaLink(licenseId, source.id));
assert.deepEqual(new Uint8Array(await evaluation.arrayBuffer()), artwork);
console.log(`2. Downloaded an evaluation copy of ${evaluation.name}`);

// 3. The creator submits a prototype, a contract and a build. The studio reviews each.
await creator.projects.addLink(project.id, { type: 'Prototype', url: 'https://example.com/prototype-1' });
assert.equal((await review('Denied', 'Please show our credit on the title screen.')).reviewState, 'Denied');
await creator.projects.addLink(project.id, { type: 'Prototype', url: 'https://example.com/prototype-2' });
assert.equal((await review('Approved')).phase, 'Contract');

const contract = await creator.files.upload(new Blob([samplePdf('License agreement')]), { filename: 'contract.pdf' });
await creator.licenses.addContract(licenseId, { name: 'Signed agreement', path: contract.path });
assert.equal((await review('Approved')).phase, 'Development');

await creator.projects.addLink(project.id, { type: 'Development', url: 'https://example.com/build' });
assert.equal((await review('Approved')).status, 'Active');
console.log('3. The license is Active, after one denial and three approvals');

// 4. The license is anchored on the chain.
const traceId = await waitForTraceId();
assert.equal((await creator.ledger.getRecord(traceId)).inForce, true);
console.log(`4. Anchored with Trace ID ${traceId}`);

// 5. The creator's product checks its entitlement and reports back. The studio sees the totals.
const { credentials } = await creator.traceKeys.create({ projectId: project.id, environment: 'Launch' });
assert.ok(credentials.clientSecret, 'A new key comes with its secret');
const trace = createTraceClient({ baseUrl, clientId: credentials.clientId, clientSecret: credentials.clientSecret });
assert.equal((await trace.listEntitlements([asset.id]))[0]?.level, 'production');

const occurredAt = new Date().toISOString();
const receipt = await trace.report([
  { id: 'plays-1', type: 'usage', occurredAt, assetId: asset.id, quantity: 250 },
  { id: 'sales-1', type: 'revenue', occurredAt, amount: 1_000_000, currency: 'USD' },
]);
assert.deepEqual(receipt, { accepted: 2, duplicates: 0, rejected: [] });
const totals = await studio.reports.getLicenseTotals(licenseId);
assert.equal(totals.usage, 250);
assert.deepEqual(totals.revenue, [{ currency: 'USD', amount: 1_000_000, royalty: 200_000 }]);
console.log('5. Reported 250 uses and $10,000, of which the studio is owed $2,000');

// 6. The studio revokes. Downloads and entitlements stop at once, even through a link that was already issued.
const issued = await creator.files.getLicensedMediaLink(licenseId, source.id);
await studio.licenses.setStatus(licenseId, { status: 'Revoked', reason: 'The example is over.' });
await assert.rejects(creator.files.getLicensedMediaLink(licenseId, source.id), { code: 'not-entitled' });
assert.equal((await follow(issued.url)).status, 403);
assert.equal((await trace.listEntitlements([asset.id]))[0]?.level, 'none');
console.log('6. Revoked: downloads and entitlements have stopped');

async function signIn(email: string): Promise<Licet> {
  const password = process.env.LICET_DEMO_PASSWORD;
  assert.ok(password, 'Set LICET_DEMO_PASSWORD to the password that the demo server printed');
  const { accessToken } = await createLicet({ baseUrl }).auth.login({ email, password });
  return createLicet({ baseUrl, token: accessToken });
}

/** Links carry their own signature, so they need no token. */
function follow(link: string): Promise<Response> {
  return fetch(new URL(link, baseUrl));
}

/** Naming the revision makes sure that the studio decides on exactly what it has read. */
async function review(outcome: ReviewOutcome, comment?: string): Promise<License> {
  const { phase, revision, reviewState } = await studio.licenses.get(licenseId);
  assert.equal(reviewState, 'Submitted');
  return studio.licenses.review(licenseId, { phase, outcome, comment, revision });
}

/** Anchoring runs in the background, so that a slow chain never holds up a deal. */
async function waitForTraceId(): Promise<string> {
  for (let attempt = 0; attempt < 240; attempt++) {
    const summary = (await creator.licenses.get(licenseId)).blockchain?.summary;
    if (summary?.kind === 'license.activated') return summary.token;
    await sleep(250);
  }
  throw new Error('The license was not anchored within a minute.');
}
