import { buffer } from 'node:stream/consumers';
import { readTable } from '../../../../common/spreadsheets/read-table';
import { SpreadsheetError, type Table } from '../../../../common/spreadsheets/table';
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { groupBy, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { FileRow } from '../../platform/database/tables/assets';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { EventStream } from '../../platform/database/tables/trace-events';
import type { Context } from '../../platform/handler';
import { currencies } from '../../platform/money';
import { invalidField } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { contentKey } from '../files/receive-file';
import { findUpload } from '../files/uploads';
import { findProject } from '../projects/load';
import type { DecimalMark } from './amounts';
import { findLayout, KNOWN_HEADINGS, type Layout } from './columns';
import { type ReadRow, readSales } from './read-sales';

/** An import is one transaction, for which the project's batches wait. */
const MAX_ROWS = 50_000;
const MAX_MB = 10;

export interface ReadFile {
  project: ProjectRow;
  stream: EventStream;
  file: FileRow;
  table: Table;
  layout: Layout;
  missingColumns: Schema<'ImportPreview'>['missingColumns'];
  rows: ReadRow[];
  decimalMarks: DecimalMark[];
}

/** The slow part of an import, which needs no lock. */
export async function readFile(context: Context, request: Schema<'NewRevenueImport'>): Promise<ReadFile> {
  const { db, actor, clock } = context;
  const { format = {}, environment = 'Launch' } = request;
  const project = await findProject(context, request.projectId);
  authorize(actor, 'project.importRevenue', project);
  if (format.currency && !currencies.has(format.currency.toUpperCase())) {
    throw invalidField('/format/currency', `${format.currency} is not an ISO 4217 code, such as USD.`);
  }
  const file = await findUpload(context, request.path, '/path');
  await limitRate(context, [['spreadsheet', actor.userId]]);

  const table = await openTable(context, file, format.sheet);
  const layout = findLayout(table.headings, format.columns);
  const missingColumns = (['date', 'amount'] as const).filter((field) => layout.indexes[field] === undefined);
  const reading = { layout, format, assets: await assetsByName(db, project.id), now: clock.now() };
  const stream = { project_id: project.id, environment };
  const sales = await readSales(missingColumns.length > 0 ? [] : table.rows, reading);
  return { project, stream, file, table, layout, missingColumns, ...sales };
}

async function openTable({ storage }: Context, file: FileRow, sheet: string | undefined): Promise<Table> {
  if (file.byte_size > MAX_MB * 1e6) {
    throw invalidField('/path', `${file.filename} is over the limit of ${MAX_MB} MB. Split it up.`, 'too-large');
  }
  const bytes = await buffer(await storage.read(contentKey(file.id)));
  try {
    return await readTable(bytes, { knownHeadings: KNOWN_HEADINGS, maxRows: MAX_ROWS, sheet });
  } catch (error) {
    if (!(error instanceof SpreadsheetError)) throw error;
    throw invalidField('/path', error.message, error.kind === 'too-large' ? 'too-large' : 'file-type');
  }
}

async function assetsByName(db: Queryable, projectId: string): Promise<Map<string, string>> {
  const licenses = db('licenses').where({ project_id: projectId }).select('id');
  const rows = await db('license_assets').whereIn('license_id', licenses).select('asset_id', 'frozen');
  const names = new Map<string, string>();
  for (const [title, named] of groupBy(rows, ({ frozen }) => fromJson(frozen).title.toLowerCase())) {
    const [id, other] = unique(named.map((row) => row.asset_id));
    if (id && !other) names.set(title, id);
  }
  for (const { asset_id: id } of rows) names.set(id, id);
  return names;
}
