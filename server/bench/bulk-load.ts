import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Knex } from 'knex';

/** For a bulk load that stays in memory and need not survive a crash. */
export const LOADING_SETTINGS = [
  '--skip-log-bin',
  '--performance-schema=OFF',
  '--innodb-buffer-pool-size=5G',
  '--innodb-log-file-size=1G',
  '--innodb-doublewrite=OFF',
  '--innodb-flush-log-at-trx-commit=0',
  '--innodb-flush-method=nosync',
  `--secure-file-priv=${tmpdir()}`,
];

/** No generated value holds a tab, a line break or a backslash. */
export const lineOf = (row: Record<string, string | number | null>): string =>
  Object.values(row)
    .map((value) => value ?? '\\N')
    .join('\t');

export async function loadLines(db: Knex, table: string, columns: string[], lines: string[]): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'licet-rows-'));
  const file = join(folder, 'rows.tsv');
  try {
    await writeFile(file, lines.join('\n'));
    await db.raw('load data infile ? into table ?? character set utf8mb4 (??)', [file, table, columns]);
  } finally {
    await rm(folder, { recursive: true });
  }
}
