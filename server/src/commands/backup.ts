import { resolve } from 'node:path';
import { type BackupOptions, createBackup } from '../backup/create-backup';
import type { Manifest } from '../backup/format';
import { checkBackup, restoreBackup } from '../backup/restore-backup';
import { sumOf } from '../platform/collections';
import { printColumns } from './print';
import { readSettings } from './settings';

export async function backUp(target: string, options: BackupOptions): Promise<void> {
  const folder = resolve(target);
  const { manifest, lacking } = await createBackup(readSettings(), folder, options);
  console.log(`The backup is in ${folder}`);
  printColumns(describe(manifest));
  if (lacking.example) {
    throw new Error(
      `The file store lacks ${lacking.count} of the uploads that the database names, such as ${lacking.example}, and so does the backup. Check that LICET_DATA_DIR and the S3 settings are the server's.`,
    );
  }
}

export async function restore(source: string, options: { check?: boolean }): Promise<void> {
  const folder = resolve(source);
  if (options.check) {
    const { manifest } = await checkBackup(folder);
    console.log('The backup is whole, and this release can restore it.');
    printColumns(describe(manifest));
    return;
  }
  const { manifest, database, files, isResealed, skipped } = await restoreBackup(readSettings(), folder);
  console.log('The backup is restored.');
  printColumns([...describe(manifest).slice(0, -1), ['Database', database], ['Files', files]]);
  if (isResealed) console.log("Its secrets are now encrypted with this server's secret key instead of its own.");
  if (skipped.length > 0) console.log(`These tables are not Licet's, and were left out: ${skipped.join(', ')}`);
}

function describe({ createdAt, release, tables, files, hasSecretKey }: Manifest): [string, string][] {
  const number = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 1 });
  const rows = sumOf(tables, (table) => table.rows);
  return [
    ['Taken', `${createdAt}, by Licet ${release}`],
    ['Holds', `${number(rows)} rows, and ${number(files.count)} files of ${number(files.bytes / 1e6)} MB`],
    [
      'Secret key',
      hasSecretKey ? 'in the backup, so keep it as safe as the server' : 'not in it: a restore needs LICET_SECRET_KEY',
    ],
  ];
}
