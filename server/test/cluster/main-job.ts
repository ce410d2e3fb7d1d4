import { randomBytes } from 'node:crypto';
import { createLicet, type LiveEvent } from '@licet/sdk';
import { createTraceClient } from '@licet/sdk/trace';
import sharp from 'sharp';
import { expect, onTestFinished } from 'vitest';
import { certificateHolds } from '../support/chain';
import { submitPhase } from '../support/deals';
import { bytesOf, fileOf } from '../support/files';
import type { Person } from '../support/people';
import { painting } from '../support/pictures';
import { balancer, enrol } from './balancer';
import type { Cluster } from './cluster';
import { sha256 } from './load';

/** From an upload to an anchored certificate, with no request repeated. Answers the requests that it made. */
export async function runMainJob(cluster: Cluster) {
  const { fetch, exchanges } = balancer(cluster);
  const owner = await enrol(cluster, 'Cluster Studio');
  const studio = owner.client({ fetch, maxRetries: 0 });
  const creator = (await enrol(cluster, 'Cluster Creator')).client({ fetch, maxRetries: 0 });

  // Whichever process does the work, a listener on either server hears of it.
  const hangUp = new AbortController();
  onTestFinished(() => hangUp.abort());
  const heard = cluster.servers.map(({ origin }) => {
    const events: LiveEvent[] = [];
    const stream = owner.client({ baseUrl: origin }).events.stream({ after: 0, signal: hangUp.signal });
    void (async () => {
      for await (const event of stream) events.push(event);
    })();
    return events;
  });

  const artwork = await painting(1);
  const { path } = await studio.files.upload(fileOf(artwork, 'harbour.jpg'));
  const listing = { title: 'Harbour at dusk', newMedia: [{ path }], terms: { useCases: ['Games'], revenue: 20 } };
  const draft = await studio.assets.set({ type: 'Image', visibility: 'Public', ...listing });
  const asset = await studio.assets.waitUntilPublished(draft.id);
  expect(asset.media).toMatchObject([{ scan: 'clean' }]);
  expect((await fetch(asset.previews.md!)).headers.get('content-type')).toBe('image/webp');
  expect((await creator.assets.search({ search: 'harbour' })).results).toMatchObject([{ id: asset.id }]);

  const project = await creator.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
  const { id } = await creator.licenses.create({ project: project.id, licensor: asset.owner.id });
  await creator.licenses.acceptTerms(id, (await creator.terms.getForAsset(asset.id)).id);
  let license = await creator.licenses.addAsset(id, asset.id);
  const link = await creator.files.getLicensedMediaLink(id, license.assets[0].media[0].id);
  expect(sha256(await bytesOf(await creator.files.downloadBlob(link)))).toBe(sha256(artwork));
  for (const phase of ['Prototype', 'Contract', 'Development'] as const) {
    await submitPhase(creator as Person, license);
    license = await studio.licenses.review(id, { phase, outcome: 'Approved' });
  }
  expect(license).toMatchObject({ phase: 'Production', status: 'Active' });

  const { credentials } = await creator.traceKeys.create({ projectId: project.id, environment: 'Launch' });
  const { clientId, clientSecret = '' } = credentials;
  const trace = createTraceClient({ baseUrl: cluster.origin, fetch, clientId, clientSecret });
  expect(await trace.listEntitlements([asset.id])).toMatchObject([{ level: 'production' }]);
  const occurredAt = new Date().toISOString();
  await trace.report([{ id: 'plays', type: 'usage', occurredAt, assetId: asset.id, quantity: 250 }]);
  await trace.report([{ id: 'sales', type: 'revenue', occurredAt, amount: 1_000_000, currency: 'USD' }]);
  expect(await studio.reports.getLicenseTotals(id)).toMatchObject({ usage: 250, revenue: [{ royalty: 200_000 }] });

  // Two chunks, so each server stores a part of it.
  const large = randomBytes(17 * 1024 * 1024);
  expect(await studio.files.upload(fileOf(large, 'large.bin'))).toMatchObject({ sha256: sha256(large) });
  const chunks = exchanges.filter(({ request }) => request.startsWith('PATCH /api/files/uploads/'));
  expect(chunks.map(({ server }) => server).sort()).toEqual(['server-1', 'server-2']);

  const copy = await sharp(artwork).extract({ left: 320, top: 0, width: 320, height: 480 }).flop().toBuffer();
  const suspect = await creator.files.upload(fileOf(copy, 'copy.jpg'));
  for (let turn = 0; turn < cluster.servers.length; turn++) {
    expect(await creator.assets.match({ path: suspect.path })).toMatchObject([{ asset: { id: asset.id } }]);
  }

  await expect.poll(async () => (await creator.licenses.get(id)).blockchain?.summary?.kind).toBe('license.activated');
  const ledger = await createLicet({ baseUrl: cluster.origin, fetch }).ledger.get();
  expect(await certificateHolds(await creator.licenses.getCertificate(id), ledger, cluster.chain.provider)).toBe(true);
  for (const events of heard) {
    await expect.poll(() => events.filter(({ type }) => type === 'asset.published')).toHaveLength(1);
  }
  return exchanges;
}
