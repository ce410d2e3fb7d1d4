import { readConfig } from '../config';
import { openMigratedDatabase } from '../runtime';

export async function migrateDatabase(): Promise<void> {
  const { db, description } = await openMigratedDatabase(readConfig(process.env, false));
  await db.destroy();
  console.log(`The database is up to date (${description}).`);
}
