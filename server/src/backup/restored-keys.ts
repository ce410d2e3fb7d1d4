import { text } from 'node:stream/consumers';
import type { Config } from '../config';
import { findSecretKey } from '../data-folder';
import type { Cell } from '../platform/database/whole-tables';
import { type Sealer, sealerFor } from '../platform/keyring';
import type { Backup } from './backup-reader';
import { SECRET_KEY, type Table, tablePath } from './format';
import { readRows } from './table-file';

export interface RestoredKeys {
  /** The backup's own key, where the target has none. */
  toStore?: string;
  /** Seals a row's secrets under the target's key, where that is another. */
  reseal?: (table: Table, cells: Cell[]) => Cell[];
}

/** A column whose name has `sealed_` holds what the keyring sealed, and no other does. */
const isSealed = (column: string | undefined): boolean => /(^|_)sealed_/.test(column ?? '');

/** Throws unless the restored database will open with the target's key. */
export async function planKeys(config: Config, backup: Backup): Promise<RestoredKeys> {
  const own = backup.manifest.hasSecretKey ? (await text(backup.read(SECRET_KEY))).replace(/\n$/, '') : undefined;
  const found = await findSecretKey(config);
  const target = found ?? own?.trim();
  if (!(await opensSigningKeys(backup, own ?? target))) {
    throw new Error(
      'The backup does not hold its secret key. Set LICET_SECRET_KEY to the key of the server that it was taken from.',
    );
  }
  return {
    toStore: found ? undefined : target,
    reseal: own && target && own !== target ? resealer(sealerFor(own), sealerFor(target)) : undefined,
  };
}

async function opensSigningKeys(backup: Backup, masterKey: string | undefined): Promise<boolean> {
  const columns = backup.manifest.tables.find(({ name }) => name === 'signing_keys')?.columns ?? [];
  for await (const [cells] of readRows(backup.read(tablePath('signing_keys')))) {
    const sealed = cells.find((_, at) => isSealed(columns[at]));
    if (!masterKey || typeof sealed !== 'string' || !sealerFor(masterKey).opens(sealed)) return false;
  }
  return true;
}

function resealer(from: Sealer, to: Sealer): RestoredKeys['reseal'] {
  return ({ columns }, cells) =>
    cells.map((cell, at) => (typeof cell === 'string' && isSealed(columns[at]) ? to.seal(from.unseal(cell)) : cell));
}
