import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Knex } from 'knex';
import { samplePng } from '../../../sdk/examples/sample-files';
import { openDatabase } from '../../src/platform/database/connection';
import type { AssetRow } from '../../src/platform/database/tables/assets';
import { newId } from '../../src/platform/ids';
import { type BuiltServer, withBuiltServer } from '../built-server';
import { withMysql } from '../database';
import { admit } from '../members';
import { generateAssets, oneOf, seeded } from '../search/catalogue';
import { loadOwners } from '../search/load';
import { ASSETS_PER_LICENSE, copyAssets, copyProjects, type PlannedProject } from './copy-rows';
import { launch, publishImage } from './deals';

const ASSETS = 100_000;
const CREATORS = 32;
/** The smaller studio's share of the assets. It has a tenth as many projects, each with two licenses. */
const SMALL_SHARE = 0.01;
/** Commits are durable, and the data fits in memory. */
const MYSQL_SETTINGS = ['--innodb-buffer-pool-size=2G', '--innodb-log-file-size=1G', `--secure-file-priv=${tmpdir()}`];

export interface Member {
  id: string;
  email: string;
}

interface Members {
  /** Two studios that license and are licensed from. `large` has ten times as much of everything. */
  small: Member;
  large: Member;
  creators: Member[];
}

export interface Marketplace extends Members {
  databaseUrl: string;
  server: BuiltServer;
  assets: AssetRow[];
  projects: PlannedProject[];
}

/** Runs `work` against the built server on MySQL with 100,000 assets. Each request is logged, as it is in production. */
export function withMarketplace<Result>(
  scale: number,
  work: (market: Marketplace) => Promise<Result>,
): Promise<Result> {
  return withMysql(MYSQL_SETTINGS, async (mysql) => {
    const databaseUrl = await mysql.createDatabase('marketplace');
    const folder = await mkdtemp(join(tmpdir(), 'licet-marketplace-'));
    const settings = { DATABASE_URL: databaseUrl, LICET_DATA_DIR: folder, LICET_MATCHING: 'off' };
    const { db } = await openDatabase(databaseUrl, folder);
    try {
      const members = await withBuiltServer(settings, ({ origin }) => makeOriginals(origin, db));
      const assets = planAssets(members, Math.ceil(ASSETS * scale));
      const projects = planProjects(members, assets);
      await loadOwners(db);
      await copyAssets(db, assets);
      await copyProjects(db, projects);
      return await withBuiltServer({ ...settings, LICET_LOG_LEVEL: 'info' }, (server) =>
        work({ ...members, databaseUrl, server, assets, projects }),
      );
    } finally {
      await db.destroy();
      await rm(folder, { recursive: true, force: true });
    }
  });
}

async function makeOriginals(origin: string, db: Knex): Promise<Members> {
  const [studio, creator] = [
    await admit(origin, db, 'first@example.test'),
    await admit(origin, db, 'second@example.test'),
  ];
  const { id, projectId } = await launch(
    studio,
    creator,
    await publishImage(studio, 'Sunset', new Blob([samplePng()])),
  );
  await creator.traceKeys.create({ projectId, environment: 'Launch' });
  while ((await creator.licenses.get(id)).blockchain?.status !== 'Confirmed') await sleep(100);

  const member = async (name: string): Promise<Member> => {
    const email = `${name}@example.test`;
    return { email, id: (await (await admit(origin, db, email)).account.get()).uid };
  };
  const creators: Member[] = [];
  while (creators.length < CREATORS) creators.push(await member(`creator${creators.length}`));
  return { small: await member('small'), large: await member('large'), creators };
}

function planAssets({ small, large }: Members, count: number): AssetRow[] {
  const few = Math.ceil(count * SMALL_SHARE);
  return [...generateAssets(count)].map((asset, index) =>
    index < 11 * few ? { ...asset, owner_id: (index < few ? small : large).id, property_id: null } : asset,
  );
}

function planProjects({ small, large, creators }: Members, assets: AssetRow[]): PlannedProject[] {
  const random = seeded(2);
  const ownedBy = (id: string): AssetRow[] => assets.filter((asset) => asset.owner_id === id);
  const [first, second] = [ownedBy('owner00000000000'), ownedBy('owner00000000001')];
  const project = (ownerId: string, ...catalogues: AssetRow[][]): PlannedProject => ({
    id: newId(),
    ownerId,
    licenses: catalogues.map((catalogue) => {
      const start = Math.floor(random() * (catalogue.length - ASSETS_PER_LICENSE));
      return catalogue.slice(start, start + ASSETS_PER_LICENSE);
    }),
  });
  return [small, large].flatMap(({ id }) => {
    const own = ownedBy(id);
    const times = (plan: () => PlannedProject): PlannedProject[] => Array.from({ length: own.length / 10 }, plan);
    const licensee = (): string => oneOf(random, creators).id;
    return [
      ...times(() => project(id, first, second)),
      ...times(() => project(licensee(), own, first)),
      ...times(() => project(licensee(), own, second)),
    ];
  });
}
