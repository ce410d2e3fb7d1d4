// Fills the database with copies of the rows that one real deal left there.
import { randomBytes } from 'node:crypto';
import type { Knex } from 'knex';
import { inBatches, present } from '../../src/platform/collections';
import { insertMany } from '../../src/platform/database/dialect';
import type { AssetRow } from '../../src/platform/database/tables/assets';
import type { ProjectRow } from '../../src/platform/database/tables/licenses';
import { lastPosition } from '../../src/platform/events/relay';
import { newId } from '../../src/platform/ids';
import { loadSearchable } from '../search/load';

export const ASSETS_PER_LICENSE = 3;

/** A project, with the assets of each of its licenses. Those of one license have one owner. */
export interface PlannedProject {
  id: string;
  ownerId: string;
  licenses: AssetRow[][];
}

const newHash = (): string => randomBytes(32).toString('hex');

async function insertAll<Item>(
  db: Knex,
  table: string,
  items: Item[],
  rowsOf: (item: Item) => object | object[],
): Promise<void> {
  for (const batch of inBatches(items, 5000)) await insertMany(db, table, batch.flatMap(rowsOf));
  await db.raw('analyze table ??', [table]);
}

/** Each gets a file, previews and an anchored record. */
export async function copyAssets(db: Knex, planned: AssetRow[]): Promise<void> {
  const media = present(await db('asset_media').first(), 'media');
  const file = present(await db('files').where({ id: media.file_id }).first(), 'file');
  const assets = planned.map((asset) => ({ ...asset, preview_media_id: asset.id }));
  await loadSearchable(db, assets);
  await insertAll(db, 'files', assets, ({ id, owner_id }) => ({ ...file, id, account_id: owner_id }));
  await insertAll(db, 'asset_media', assets, ({ id }) => ({
    ...media,
    id,
    asset_id: id,
    file_id: id,
    sha256: newHash(),
  }));
  await copyRecords(db, media.asset_id, assets);
}

/** Every tenth license waits for its last review, and the others are Active. */
export async function copyProjects(db: Knex, planned: PlannedProject[]): Promise<void> {
  const project = present(await db('projects').first(), 'project');
  const license = present(await db('licenses').first(), 'license');
  const held = present(await db('license_assets').first(), 'licensed asset');
  const contract = present(await db('license_contracts').first(), 'contract');
  const [links, reviews, keys] = [await db('project_links'), await db('license_reviews'), await db('trace_keys')];
  const waiting = { status: 'Tentative', phase: 'Development', review_state: 'Submitted', submitted_at: Date.now() };

  const deals = planned.flatMap(({ id, ownerId, licenses }, age) =>
    licenses.map((assets) => {
      const licensor_id = present(assets[0], 'asset').owner_id;
      const parties = { project_id: id, licensor_id, licensee_id: ownerId, live_key: `${id}:${licensor_id}` };
      const row = { ...license, ...parties, id: newId(), contract_id: newId(), created_at: license.created_at - age };
      return { id: row.id, assets, row: age % 10 === 9 ? { ...row, ...waiting } : row };
    }),
  );
  const projects = planned.map(({ id, ownerId }, age): ProjectRow => ({
    ...project,
    id,
    owner_id: ownerId,
    created_at: project.created_at - age,
  }));
  await insertAll(db, 'projects', projects, (row) => row);
  await insertAll(db, 'project_links', projects, ({ id }) =>
    links.map((link) => ({ ...link, id: newId(), project_id: id })),
  );
  await insertAll(db, 'trace_keys', projects, ({ id }) =>
    keys.map((key) => ({ ...key, id: newId(), project_id: id, client_id: newId() })),
  );
  await insertAll(db, 'licenses', deals, ({ row }) => row);
  await insertAll(db, 'license_assets', deals, ({ id, assets }) =>
    assets.map((asset) => ({ ...held, id: newId(), license_id: id, asset_id: asset.id })),
  );
  await insertAll(db, 'license_contracts', deals, ({ id, row }) => ({
    ...contract,
    id: row.contract_id,
    license_id: id,
  }));
  await insertAll(db, 'license_reviews', deals, ({ id, row }) =>
    reviews.map((review) => ({
      ...review,
      id: newId(),
      license_id: id,
      contract_id: review.contract_id && row.contract_id,
    })),
  );
  await copyRecords(db, license.id, deals);
}

/** Gives each subject the newest record of the original, and its event, which every reader has passed. */
async function copyRecords(db: Knex, originalId: string, subjects: { id: string }[]): Promise<void> {
  const newest = db('ledger_records').where({ subject_id: originalId }).orderBy('sequence', 'desc');
  const record = present(await newest.first(), 'record');
  const event = present(await db('events').where({ id: record.event_id }).first(), 'event');
  let position = await lastPosition(db);
  await insertAll(db, 'events', subjects, ({ id }) => ({
    ...event,
    sequence: null,
    id,
    subject_id: id,
    position: ++position,
  }));
  await insertAll(db, 'ledger_records', subjects, ({ id }) => ({
    ...record,
    sequence: null,
    hash: `0x${newHash()}`,
    subject_id: id,
    event_id: id,
  }));
  await db('cursors').update({ position });
}
