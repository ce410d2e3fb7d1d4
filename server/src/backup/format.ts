// A backup is a folder. docs/backups.md describes it; every later release must go on reading it.
import { z } from 'zod';
import { splitKey } from '../adapters/storage/storage';
import type { Cell } from '../platform/database/whole-tables';

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';
export const CHECKSUMS = 'SHA256SUMS';
export const SECRET_KEY = 'secret.key';

const name = z.string().regex(/^\w+$/);
const count = z.int().nonnegative();

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  tables: z.array(z.object({ name, columns: z.array(name).min(1), rows: count })),
  files: z.object({ count, bytes: count }),
  hasSecretKey: z.boolean(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Table = Manifest['tables'][number];

export const tablePath = (table: string): string => `tables/${table}.jsonl.gz`;

export function filePath(key: string): string {
  const [kind, file] = splitKey(key);
  return `files/${kind}/${file.slice(0, 2).toLowerCase()}/${file}`;
}

/** The storage key of a member that is a stored file. */
export function keyOfFile(path: string): string | undefined {
  const [, kind, file] = /^files\/([a-z]+)\/[\w-][\w.-]?\/([\w-][\w.-]*)$/.exec(path) ?? [];
  return kind && file && `${kind}/${file}`;
}

const rowSchema = z.array(
  z.union([
    z.string(),
    z.number(),
    z.null(),
    z.object({ base64: z.string() }).transform(({ base64 }) => Buffer.from(base64, 'base64')),
  ]),
);

export function encodeRow(cells: (Cell | undefined)[]): string {
  return `${JSON.stringify(cells.map(encodeCell))}\n`;
}

export function decodeRow(line: string): Cell[] {
  return rowSchema.parse(JSON.parse(line));
}

function encodeCell(cell: Cell | undefined): unknown {
  // Both databases take a string of digits for a whole number, and lose none of them.
  if (typeof cell === 'bigint') return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell !== 'object' || cell === null) return cell;
  return { base64: Buffer.from(new Uint8Array(cell)).toString('base64') };
}
