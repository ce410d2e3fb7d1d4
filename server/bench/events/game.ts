import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLicet, type Licet, type LicenseTermsInput } from '@licet/sdk';
import { samplePdf, samplePng } from '../../../sdk/examples/sample-files';
import { readConfig } from '../../src/config';
import { times } from '../../src/demo/artwork/random';
import type { Span } from '../../src/features/trace-events/calendar';
import { monthOf } from '../../src/features/trace-events/calendar';
import { addMonths, DAY, HOUR } from '../../src/platform/clock';
import { newSecret } from '../../src/platform/ids';
import { type RunningServer, startServer } from '../../src/server';

const ASSETS_PER_LICENSOR = 6;
const password = 'a password for the benchmark';

/** A launched project with two licensors. */
export interface Game {
  /** What a server needs to open its database. */
  settings: { DATABASE_URL: string; LICET_SECRET_KEY: string };
  projectId: string;
  /** The two licensors' by turns. */
  assetIds: string[];
  key: { client_id: string; client_secret?: string };
}

/** The last twelve whole months. */
export const YEAR: Span = { from: addMonths(monthOf(Date.now()), -12), to: monthOf(Date.now()) };

/** Noon in the middle of a month, which no rollup begins at. */
export const TERM_STARTS_AT = YEAR.from + 15 * DAY + 12 * HOUR;

export async function signIn(baseUrl: string, name: string): Promise<Licet> {
  const { accessToken } = await createLicet({ baseUrl }).auth.login({ email: `${name}@example.test`, password });
  return createLicet({ baseUrl, token: accessToken });
}

/** Makes the deals through the API, on a server whose clock stands at `startsAt`. `terms` are the first licensor's. */
export async function launchGame(DATABASE_URL: string, startsAt: number, terms?: LicenseTermsInput): Promise<Game> {
  const settings = { DATABASE_URL, LICET_SECRET_KEY: newSecret() };
  const LICET_DATA_DIR = await mkdtemp(join(tmpdir(), 'licet-bench-'));
  const quiet = {
    CLAMD_ADDRESS: 'off',
    LICET_ALLOW_UNSCANNED: 'true',
    LICET_RATE_LIMITS: 'off',
    LICET_LOG_LEVEL: 'warn',
  };
  const config = readConfig({ ...settings, ...quiet, LICET_DATA_DIR, PORT: '0' }, false);
  const server = await startServer(config, { clock: { now: () => startsAt }, print: () => undefined });
  try {
    const creator = await admit(server, 'licensee');
    const { id: projectId } = await creator.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
    for (const type of ['Prototype', 'Development'] as const)
      await creator.projects.addLink(projectId, { type, url: `https://example.com/${type}` });
    const first = await license(server, creator, await admit(server, 'licensor'), projectId, terms);
    const second = await license(server, creator, await admit(server, 'other-licensor'), projectId);
    const { credentials } = await creator.traceKeys.create({ projectId, environment: 'Launch' });
    const assetIds = first.flatMap((id, index) => [id, ...second.slice(index, index + 1)]);
    const key = { client_id: credentials.clientId, client_secret: credentials.clientSecret };
    return { settings, projectId, assetIds, key };
  } finally {
    await server.close();
    await rm(LICET_DATA_DIR, { recursive: true });
  }
}

async function admit({ url, services }: RunningServer, name: string): Promise<Licet> {
  await createLicet({ baseUrl: url }).auth.register({ email: `${name}@example.test`, password });
  await services.db('users').update({ email_verified_at: 1, role: 'member' });
  return signIn(url, name);
}

/** Answers the ids of the license's assets. */
async function license(
  server: RunningServer,
  creator: Licet,
  studio: Licet,
  project: string,
  terms?: LicenseTermsInput,
): Promise<string[]> {
  const assetIds: string[] = [];
  let licensor = '';
  for (const n of times(ASSETS_PER_LICENSOR)) {
    const { path } = await studio.files.upload(new Blob([samplePng(64 + n, 64)]), { filename: 'figure.png' });
    const asset = await studio.assets.set({
      type: 'Image',
      title: `Figure ${n}`,
      visibility: 'Public',
      newMedia: [{ path }],
      terms: { useCases: ['Games'], revenue: 20 },
    });
    assetIds.push(asset.id);
    licensor = asset.owner.id;
  }
  await server.worker.drain();

  const { id } = await creator.licenses.create({ project, licensor });
  await creator.licenses.acceptTerms(id, 'default');
  for (const assetId of assetIds) await creator.licenses.addAsset(id, assetId);
  if (terms) await creator.licenses.changeSchedule(id, { terms });
  await studio.licenses.review(id, { phase: 'Prototype', outcome: 'Approved' });
  const { path } = await creator.files.upload(new Blob([samplePdf('Agreement')]), { filename: 'agreement.pdf' });
  await creator.licenses.addContract(id, { name: 'Signed agreement', path });
  for (const phase of ['Contract', 'Development'] as const)
    await studio.licenses.review(id, { phase, outcome: 'Approved' });
  return assetIds;
}
