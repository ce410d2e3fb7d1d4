import { buffer } from 'node:stream/consumers';
import { readTable } from '../../../../common/spreadsheets/read-table';
import { SpreadsheetError, type Table, type TableOptions } from '../../../../common/spreadsheets/table';
import { present } from '../../platform/collections';
import type { FileRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { invalidField, type Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { contentKey } from './receive-file';

const MAX_MB = 10;

/** Reads an uploaded spreadsheet. Its faults are those of the request's `path`. */
export async function openTable(context: Context, file: FileRow, options: TableOptions): Promise<Table> {
  await limitRate(context, [['spreadsheet', context.actor.userId]]);
  if (file.byte_size > MAX_MB * 1e6) {
    throw invalidField('/path', `${file.filename} is over the limit of ${MAX_MB} MB. Split it up.`, 'too-large');
  }
  const bytes = await buffer(await context.storage.read(contentKey(file.id)));
  try {
    return await readTable(bytes, options);
  } catch (error) {
    if (!(error instanceof SpreadsheetError)) throw error;
    throw invalidField('/path', error.message, error.kind === 'too-large' ? 'too-large' : 'file-type');
  }
}

export function badRows(rejected: { row: number; column?: string; message: string }[]): Problem {
  const { row, column, message } = present(rejected[0], 'bad row');
  const count = rejected.length === 1 ? 'a row is' : `${rejected.length.toLocaleString('en-US')} rows are`;
  const place = column ? `Row ${row}, ${column}` : `Row ${row}`;
  return invalidField(
    '/path',
    `Nothing was imported, because ${count} bad. The preview lists them. ${place}: ${message}`,
  );
}
