import type { Knex } from 'knex';
import { migrationSource } from '../../../migrations';
import { indexEntryOf, tokensOf } from '../../src/features/marketplace/search-index';
import { insertMany } from '../../src/platform/database/dialect';
import { migrate } from '../../src/platform/database/migrate';
import type { AssetIndexRow, AssetRow } from '../../src/platform/database/tables/assets';
import { lineOf, loadLines } from '../bulk-load';
import { FIRST_DAY, generateAssets, OWNER_COUNT, ownerId, propertyId } from './catalogue';

const BATCH = 100_000;
const TOKEN_COLUMNS = ['token', 'created_at', 'asset_id', 'type', 'audience'];

export async function loadOwners(db: Knex): Promise<void> {
  const ids = Array.from({ length: OWNER_COUNT }, (_, rank) => ownerId(rank));
  const shared = (id: string): object => ({ name_key: id, created_at: FIRST_DAY });
  const accounts = ids.map((id) => ({ ...shared(id), id, type: 'Organization', display_name: id }));
  const properties = ids.map((id) => ({
    ...shared(id),
    ...{ id: propertyId(id), owner_id: id, name: id, description: '', updated_at: FIRST_DAY },
  }));
  await insertMany(db, 'accounts', accounts);
  await insertMany(db, 'properties', properties);
}

async function loadAssets(db: Knex, assets: Iterable<AssetRow>): Promise<AssetIndexRow[]> {
  const entries: AssetIndexRow[] = [];
  let batch: AssetRow[] = [];
  async function loadBatch(): Promise<void> {
    const tables = { assets: batch, asset_index: entries.slice(-batch.length) };
    for (const [table, rows] of Object.entries(tables)) {
      await loadLines(
        db,
        table,
        Object.keys(rows[0] ?? {}),
        rows.map((row) => lineOf({ ...row })),
      );
    }
    batch = [];
  }
  for (const asset of assets) {
    if (batch.length === BATCH) await loadBatch();
    batch.push(asset);
    entries.push(indexEntryOf(asset));
  }
  await loadBatch();
  return entries;
}

/** In the order of the primary key, which InnoDB takes several times faster. */
async function loadTokens(db: Knex, entries: AssetIndexRow[]): Promise<void> {
  const holders = new Map<string, string[]>();
  for (const entry of entries.sort((a, b) => a.created_at - b.created_at)) {
    const rest = [entry.created_at, entry.asset_id, entry.type, entry.audience].join('\t');
    for (const token of tokensOf(entry)) {
      const rests = holders.get(token);
      if (rests) rests.push(rest);
      else holders.set(token, [rest]);
    }
  }

  let lines: string[] = [];
  let rows = 0;
  for (const [token, rests] of [...holders].sort(([a], [b]) => (a < b ? -1 : 1))) {
    lines.push(`${token}\t${rests.join(`\n${token}\t`)}`);
    rows += rests.length;
    if (rows < 10 * BATCH) continue;
    await loadLines(db, 'asset_tokens', TOKEN_COLUMNS, lines);
    [lines, rows] = [[], 0];
  }
  await loadLines(db, 'asset_tokens', TOKEN_COLUMNS, lines);
}

/** Adds these assets, with the index rows that saving each would write. */
export async function loadSearchable(db: Knex, assets: AssetRow[]): Promise<void> {
  await loadTokens(db, await loadAssets(db, assets));
  await db.raw('analyze table accounts, assets, asset_index, asset_tokens');
}

/** Fills an empty database with the product's tables, and with the index rows that saving each asset would write. */
export async function loadCatalogue(
  db: Knex,
  count: number,
  { withFulltext }: { withFulltext: boolean },
): Promise<void> {
  const addFulltext = 'alter table assets add fulltext index words (title, description, labels)';
  await migrate(db, migrationSource);
  if (withFulltext) {
    // The first FULLTEXT index rebuilds its table, which costs nothing while that is empty.
    await db.raw(addFulltext);
    await db.raw('alter table assets drop index words');
  }
  await loadOwners(db);
  const entries = await loadAssets(db, generateAssets(count));
  await Promise.all([loadTokens(db, entries), withFulltext && db.raw(addFulltext)]);
  await db.raw('analyze table accounts, assets, asset_index, asset_tokens');
}
