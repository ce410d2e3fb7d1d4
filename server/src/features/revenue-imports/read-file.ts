import type { DecimalMark } from '../../../../common/spreadsheets/amounts';
import type { Table } from '../../../../common/spreadsheets/table';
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
import { openTable } from '../files/open-table';
import { findUpload } from '../files/uploads';
import { findProject } from '../projects/load';
import { findLayout, KNOWN_HEADINGS, type Layout } from './columns';
import { type ReadRow, readSales } from './read-sales';

/** An import is one transaction, for which the project's batches wait. */
const MAX_ROWS = 50_000;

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
  const table = await openTable(context, file, {
    knownHeadings: KNOWN_HEADINGS,
    maxRows: MAX_ROWS,
    sheet: format.sheet,
  });
  const layout = findLayout(table.headings, format.columns);
  const missingColumns = (['date', 'amount'] as const).filter((field) => layout.indexes[field] === undefined);
  const reading = { layout, format, assets: await assetsByName(db, project.id), now: clock.now() };
  const stream = { project_id: project.id, environment };
  const sales = await readSales(missingColumns.length > 0 ? [] : table.rows, reading);
  return { project, stream, file, table, layout, missingColumns, ...sales };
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
