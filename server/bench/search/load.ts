import type { Knex } from 'knex';
import { migrationSource } from '../../../migrations';
import { indexEntryOf, tokensOf } from '../../src/features/marketplace/search-index';
import { insertMany } from '../../src/platform/database/dialect';
import { migrate } from '../../src/platform/database/migrate';
import type { AssetIndexRow } from '../../src/platform/database/tables/assets';
import { lineOf, loadLines } from '../bulk-load';
import { FIRST_DAY, generateAssets, OWNER_COUNT, ownerId, propertyId } from './catalogue';

const BATCH = 100_000;
const TOKEN_COLUMNS = ['token', 'created_at', 'asset_id', 'type', 'audience'];

async function loadOwners(db: Knex): Promise<void> {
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

async function loadAssets(db: Knex, count: number): Promise<AssetIndexRow[]> {
  const entries: AssetIndexRow[] = [];
  let lines: string[] = [];
  for (const asset of generateAssets(count)) {
    const entry = indexEntryOf(asset);
    entries.push(entry);
    lines.push(lineOf({ ...asset }));
    if (lines.length < BATCH && entries.length < count) continue;
    const indexLines = entries.slice(-lines.length).map((row) => lineOf({ ...row }));
    await loadLines(db, 'assets', Object.keys(asset), lines);
    await loadLines(db, 'asset_index', Object.keys(entry), indexLines);
    lines = [];
  }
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
  const entries = await loadAssets(db, count);
  await Promise.all([loadTokens(db, entries), withFulltext && db.raw(addFulltext)]);
  await db.raw('analyze table accounts, assets, asset_index, asset_tokens');
}
