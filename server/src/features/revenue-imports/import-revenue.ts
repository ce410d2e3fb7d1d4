import { optionalIso } from '../../platform/clock';
import { present, unique } from '../../platform/collections';
import { fromJson, toJson } from '../../platform/database/json';
import type { RevenueImportRow } from '../../platform/database/tables/revenue-imports';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { invalidField } from '../../platform/problems';
import { truncate } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { badRows } from '../files/open-table';
import { storeEvents } from '../trace-events/store-events';
import { lockStream } from '../trace-events/streams';
import { presentColumns } from './columns';
import { presentImports, voidsOfImports } from './list-imports';
import { planImport } from './plan-import';
import { readFile } from './read-file';
import { isSale } from './read-sales';

const MAX_LISTED = 1000;

export const previewRevenueImport: Handler<'previewRevenueImport'> = async (request) => {
  const { db, body, clock } = request;
  const read = await readFile(request, body);
  const { stream, file, table, layout, rows } = read;
  const { counts, totals, sample, skipped, rejected } = await planImport(db, read, clock.now());
  const earlier = await db('revenue_imports').where(stream).where({ sha256: file.sha256 }).orderBy('created_at');
  const voids = await voidsOfImports(db, stream.project_id);
  return {
    filename: file.filename,
    sheet: table.sheet,
    sheets: table.sheets,
    headerRow: table.headerRow,
    headings: layout.headings,
    columns: presentColumns(layout),
    missingColumns: read.missingColumns,
    dateOrders: unique(rows.flatMap(({ outcome }) => (isSale(outcome) ? (outcome.moment.order ?? []) : []))),
    decimalMarks: read.decimalMarks,
    counts,
    totals,
    sample,
    skipped: skipped.slice(0, MAX_LISTED),
    rejected: rejected.slice(0, MAX_LISTED),
    importedAt: optionalIso(
      earlier.find((row) => !voids.has(row.id) && fromJson(row.counts).accepted > 0)?.created_at ?? null,
    ),
  };
};

export const createRevenueImport: Handler<'createRevenueImport'> = async (request) => {
  const read = await readFile(request, request.body);
  const { project, stream, file, layout } = read;
  const [missing] = read.missingColumns;
  if (missing) {
    const message = `Say which column holds the ${missing}. The file has: ${truncate(layout.headings.join(', '), 500)}.`;
    throw invalidField(`/format/columns/${missing}`, message);
  }

  return transact(request, async (change) => {
    const { db, actor, body, now } = change;
    await lockStream(change, stream);
    const plan = await planImport(db, read, now);
    const { counts, totals } = plan;
    if (counts.rejected > 0 && !body.skipRejected) throw badRows(plan.rejected);
    if (counts.accepted + counts.duplicates === 0)
      throw invalidField('/path', `${file.filename} has no sale to import.`);

    const row: RevenueImportRow = {
      id: newId(),
      ...stream,
      filename: file.filename,
      sha256: file.sha256,
      counts: toJson(counts),
      totals: toJson(totals),
      created_by: actor.userId,
      created_at: now,
    };
    await db('revenue_imports').insert(row);
    const refusal = (await storeEvents(change, stream, plan.events, row.id)).find((each) => typeof each === 'object');
    if (refusal) throw new Error(`A planned sale was refused: ${refusal.code}`);

    const data = {
      projectId: project.id,
      environment: row.environment,
      filename: row.filename,
      events: counts.accepted,
    };
    await recordEvent(change, {
      type: 'revenue_import.created',
      subjectId: row.id,
      audience: [project.owner_id],
      data,
    });
    return present((await presentImports(change, project, [row]))[0], 'import');
  });
};
