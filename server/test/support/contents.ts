import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { openStorage } from '../../src/adapters/storage/open-storage';
import { type Environment, readConfig } from '../../src/config';
import { openExistingDatabase } from '../../src/data-folder';
import { isMysql } from '../../src/platform/database/dialect';
import { listTables } from '../../src/platform/database/whole-tables';

function spelledOut(cell: unknown) {
  if (cell instanceof ArrayBuffer || cell instanceof Uint8Array) return `0x${Buffer.from(cell).toString('hex')}`;
  return cell === null ? null : String(cell);
}

/** Every row and file of a deployment, in a form that is the same whichever database and store hold them. */
export async function contentsOf(env: Environment) {
  const config = readConfig(env, false);
  const [{ db }, storage] = [await openExistingDatabase(config), await openStorage(config)];
  const tables: Record<string, string[]> = {};
  const files: Record<string, string> = {};
  try {
    for (const name of await listTables(db)) {
      const rows = await db(name).options(isMysql(db) ? {} : { safeIntegers: true });
      const line = (row: Record<string, unknown>) =>
        JSON.stringify(
          Object.keys(row)
            .sort()
            .map((column) => [column, spelledOut(row[column])]),
        );
      tables[name] = rows.map(line).sort();
    }
    for await (const key of storage.keys()) {
      files[key] = createHash('sha256')
        .update(await buffer(await storage.read(key)))
        .digest('hex');
    }
    return { tables, files };
  } finally {
    storage.close?.();
    await db.destroy();
  }
}
