import { createLicet } from '@licet/sdk';
import type { Knex } from 'knex';
import pMap from 'p-map';
import { samplePng } from '../../../sdk/examples/sample-files';
import { present } from '../../src/platform/collections';
import { insertMany } from '../../src/platform/database/dialect';
import { newId } from '../../src/platform/ids';
import { admit } from '../members';

const LICENSES_PER_PROJECT = 2;
const ASSETS_PER_LICENSE = 10;
const PROJECTS_PER_ASSET = 4;
const ACTIVE = { level: 'production', reason: 'license-active' };
const REVOKED = { level: 'none', reason: 'license-revoked' };

/** A product that asks about its assets. */
export interface Product {
  projectId: string;
  token: string;
  /** Each asset, with the body that a check of it must be answered with. */
  assets: { assetId: string; answer: string }[];
}

/** Makes one deal through the API, and copies its rows. Every tenth license is revoked, and the others are Active. */
export async function loadProducts(baseUrl: string, db: Knex, count: number): Promise<Product[]> {
  const client_secret = await makeDeal(baseUrl, db);
  const asset = present(await db('assets').first(), 'asset');
  const project = present(await db('projects').first(), 'project');
  const license = present(await db('licenses').first(), 'license');
  const held = present(await db('license_assets').first(), 'licensed asset');
  const key = present(await db('trace_keys').first(), 'key');

  const projects = times(count, () => ({ ...project, id: newId() }));
  const licenses = projects
    .flatMap(({ id }) => times(LICENSES_PER_PROJECT, () => ({ ...license, id: newId(), project_id: id })))
    .map((row, index) => ({ ...row, live_key: null, status: index % 10 === 9 ? 'Revoked' : 'Active' }));
  const assetCount = Math.ceil((licenses.length * ASSETS_PER_LICENSE) / PROJECTS_PER_ASSET);
  const assets = times(assetCount, () => ({ ...asset, id: newId() }));
  const assetAt = (index: number): string => present(assets[index % assets.length], 'asset').id;
  const holdings = licenses.flatMap(({ id }, first) =>
    times(ASSETS_PER_LICENSE, (offset) => ({
      ...held,
      id: newId(),
      license_id: id,
      asset_id: assetAt(first * ASSETS_PER_LICENSE + offset),
    })),
  );
  const keys = projects.map(({ id }) => ({ ...key, id: newId(), project_id: id, client_id: newId() }));
  const tables = { assets, projects, licenses, license_assets: holdings, trace_keys: keys };
  for (const [table, rows] of Object.entries(tables)) {
    await insertMany(db, table, rows);
    await db.raw('analyze table ??', [table]);
  }

  const { trace } = createLicet({ baseUrl });
  const revoked = new Set(licenses.filter(({ status }) => status === 'Revoked').map(({ id }) => id));
  const perProject = LICENSES_PER_PROJECT * ASSETS_PER_LICENSE;
  return pMap(
    keys,
    async ({ client_id, project_id }, index) => ({
      projectId: project_id,
      token: (await trace.createToken({ grant_type: 'client_credentials', client_id, client_secret })).access_token,
      assets: holdings.slice(index * perProject, (index + 1) * perProject).map(({ asset_id, license_id }) => {
        const result = { assetId: asset_id, licenseId: license_id, ...(revoked.has(license_id) ? REVOKED : ACTIVE) };
        return { assetId: asset_id, answer: JSON.stringify({ results: [result] }) };
      }),
    }),
    { concurrency: 8 },
  );
}

function times<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

/** Answers the secret of its Launch key. */
async function makeDeal(baseUrl: string, db: Knex): Promise<string | undefined> {
  const studio = await admit(baseUrl, db, 'studio@example.test');
  const creator = await admit(baseUrl, db, 'creator@example.test');
  const { path } = await studio.files.upload(new Blob([samplePng()]), { filename: 'sunset.png' });
  const { id, owner } = await studio.assets.set({
    type: 'Image',
    title: 'Sunset',
    visibility: 'Public',
    newMedia: [{ path }],
    terms: { useCases: ['Games'] },
  });
  await studio.assets.waitUntilPublished(id);
  const project = await creator.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
  const license = await creator.licenses.create({ project: project.id, licensor: owner.id });
  await creator.licenses.acceptTerms(license.id, 'default');
  await creator.licenses.addAsset(license.id, id);
  return (await creator.traceKeys.create({ projectId: project.id, environment: 'Launch' })).credentials.clientSecret;
}
