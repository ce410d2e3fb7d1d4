import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Asset, createLicet, type Licet } from '@licet/sdk';
import { Random, times } from '../../src/demo/artwork/random';
import { bytesOf, fileOf } from '../support/files';
import { painting } from '../support/pictures';
import { enrol } from './balancer';
import type { Cluster } from './cluster';

/** So many of the answers to writes are thrown away, as if the connection had broken at the worst moment. */
const LOST_ANSWERS = 0.03;

/** What the servers have acknowledged. */
export interface Journal {
  /** `where` is what the caller sent, which a second copy would share. `id` is what it was told. */
  rows: { table: string; where: Record<string, string>; id?: string }[];
  files: { id: string; sha256: string }[];
  assets: string[];
  licenses: string[];
  usage: { licenseId: string; quantity: number };
}

export const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** Runs a mixed load through the SDK, which repeats each call until it has succeeded. */
export async function startLoad(cluster: Cluster, send: typeof fetch, seed: number) {
  const losses = new Random(seed);
  const lossy: typeof fetch = async (address, init) => {
    const answer = await send(address, init);
    if (init?.method !== 'POST' || String(address).includes('/auth/') || !losses.chance(LOST_ANSWERS)) return answer;
    await answer.body?.cancel();
    throw new TypeError('The answer was lost.');
  };
  const patient = { fetch: lossy, maxRetries: 40 };
  const users = { studio: await enrol(cluster, 'Busy Studio'), creator: await enrol(cluster, 'Busy Creator') };
  const [studio, creator] = [users.studio.client(patient), users.creator.client(patient)];
  const journal: Journal = { rows: [], files: [], assets: [], licenses: [], usage: { licenseId: '', quantity: 0 } };
  const note = (table: string, where: Record<string, string>, id?: string) => journal.rows.push({ table, where, id });

  async function upload(who: Licet, bytes: Uint8Array, filename: string, options = {}) {
    const { path } = await who.files.upload(fileOf(bytes, filename), options);
    const id = path.replace('uploads/', '');
    note('files', { filename }, id);
    journal.files.push({ id, sha256: sha256(bytes) });
    return path;
  }

  async function publish(title: string, random: Random) {
    const path = await upload(studio, await painting(random.integer(0, 1e9), 240, 180), `${title}.jpg`);
    const input = { title, newMedia: [{ path }], terms: { useCases: ['Games'] } };
    const { id } = await studio.assets.set({ type: 'Image', visibility: 'Public', ...input });
    note('assets', { title }, id);
    journal.assets.push(id);
    return id;
  }

  async function license(name: string, asset: Asset) {
    const { id: project_id } = await creator.projects.create({ name, useCase: 'Games' });
    note('projects', { name }, project_id);
    const { id: license_id } = await creator.licenses.create({ project: project_id, licensor: asset.owner.id });
    note('licenses', { project_id }, license_id);
    await creator.licenses.acceptTerms(license_id, 'default');
    note('terms_acceptances', { license_id });
    await creator.licenses.addAsset(license_id, asset.id);
    note('license_assets', { license_id });

    for (const phase of ['Prototype', 'Contract', 'Development'] as const) {
      if (phase === 'Contract') {
        const path = await upload(creator, Buffer.from(`%PDF-1.4\n% ${name}\n%%EOF\n`), `${name}.pdf`);
        const { id } = await creator.licenses.addContract(license_id, { name: 'Signed agreement', path });
        note('license_contracts', { license_id }, id);
      } else {
        await creator.projects.addLink(project_id, { type: phase, url: `https://example.com/${phase}` });
        note('project_links', { project_id, type: phase });
      }
      await studio.licenses.review(license_id, { phase, outcome: 'Approved' });
      note('license_reviews', { license_id, phase });
    }
    journal.licenses.push(license_id);
    return { licenseId: license_id, projectId: project_id };
  }

  const asset = await studio.assets.waitUntilPublished(await publish('first asset', new Random(seed)), {
    maxWaitMs: 60_000,
  });
  const { licenseId, projectId } = await license('first project', asset);
  journal.usage.licenseId = licenseId;
  const { credentials } = await creator.traceKeys.create({ projectId, environment: 'Launch' });
  note('trace_keys', { project_id: projectId });
  const trade = async () => {
    const key = { client_id: credentials.clientId, client_secret: credentials.clientSecret ?? '' };
    const { trace } = createLicet({ baseUrl: cluster.origin, ...patient });
    return (await trace.createToken({ grant_type: 'client_credentials', ...key })).access_token;
  };
  const product = createLicet({ baseUrl: cluster.origin, token: await trade(), refreshToken: trade, ...patient });
  const hasty = users.creator.client({ fetch: send, maxRetries: 0 });

  const lanes: Record<string, (name: string, random: Random) => Promise<unknown>> = {
    asset: publish,
    deal: (name) => license(name, asset),
    sequel: (name) => license(name, asset),
    // Asked to resume an upload that does not exist, the SDK speaks tus for a small file too.
    tus: (name, random) =>
      upload(studio, Buffer.alloc(random.integer(1, 2e6), name), `${name}.bin`, { resume: 'absent' }),
    async project(name) {
      note('projects', { name }, (await creator.projects.create({ name, useCase: 'Games' })).id);
    },
    async events(name, random) {
      const events = times(random.integer(1, 20)).map((index) => ({
        id: `${name.replace(' ', '-')}-${index}`,
        type: 'usage' as const,
        occurredAt: new Date().toISOString(),
        assetId: asset.id,
        quantity: random.integer(1, 1000),
      }));
      const { rejected } = await product.trace.report({ events });
      if (rejected.length > 0) throw new Error(`Events were rejected: ${JSON.stringify(rejected)}`);
      for (const { id, quantity } of events) {
        note('trace_events', { project_id: projectId, environment: 'Launch', id });
        journal.usage.quantity += quantity;
      }
    },
    async download() {
      const file = await studio.files.downloadBlob(() => studio.files.getOwnedMediaLink(asset.media[0].id));
      if (sha256(await bytesOf(file)) !== journal.files[0].sha256) throw new Error('A download had other bytes.');
    },
    // These never wait, so they meet every outage. The balancer notes what they are told.
    reads: () =>
      Promise.allSettled([
        hasty.assets.search({ search: 'asset' }),
        hasty.licenses.get(licenseId),
        hasty.projects.get(projectId),
      ]),
  };

  const failures: string[] = [];
  let isStopping = false;
  const running = Object.entries(lanes).map(async ([lane, step], index) => {
    const random = new Random(seed * 100 + index);
    for (let round = 1; !isStopping; round++) {
      await step(`${lane} ${round}`, random).catch((error) =>
        failures.push(`${lane} ${round}: ${error.code} ${error}`),
      );
      await sleep(random.between(200, 1200));
    }
  });

  return {
    journal,
    users,
    asset,
    studio,
    /** Lets each lane finish its round, and answers the calls that the SDK gave up. */
    async stop() {
      isStopping = true;
      await Promise.all(running);
      return failures;
    },
  };
}

export type Load = Awaited<ReturnType<typeof startLoad>>;
