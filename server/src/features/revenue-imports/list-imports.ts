import { authorize, may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { RevenueImportRow } from '../../platform/database/tables/revenue-imports';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { loadAccounts } from '../accounts/present';
import { findProject } from '../projects/load';

const NEWEST_FIRST = { table: 'revenue_imports', column: 'created_at', direction: 'desc' } as const;

export const listRevenueImports: Handler<'listRevenueImports'> = async (request) => {
  const { db, actor, query } = request;
  const project = await findProject(request, query.projectId);
  authorize(actor, 'project.viewImports', project);
  const matching = db('revenue_imports').where({ project_id: project.id });
  if (query.environment) matching.where({ environment: query.environment });
  const page = await readPage<RevenueImportRow>(db, matching, NEWEST_FIRST, query);
  return { ...page, results: await presentImports(request, project, page.results) };
};

type Voided = NonNullable<Schema<'RevenueImport'>['voided']>;

/** By import id. */
export async function voidsOfImports(db: Queryable, projectId: string): Promise<Map<string, Voided>> {
  const rows = await db('trace_voids').where({ project_id: projectId }).where('selection', 'like', '%"importId"%');
  return new Map(
    rows.flatMap(({ id, selection, reason, created_at }) => {
      const { importId } = fromJson(selection);
      return importId ? [[importId, { voidId: id, reason, voidedAt: iso(created_at) }] as const] : [];
    }),
  );
}

export async function presentImports(
  { db, actor }: Context,
  project: ProjectRow,
  rows: RevenueImportRow[],
): Promise<Schema<'RevenueImport'>[]> {
  const voids = await voidsOfImports(db, project.id);
  const account = await loadAccounts(
    db,
    rows.map((row) => row.created_by),
  );
  const mayVoid = may(actor, 'project.voidTraceEvents', project);
  return rows.map((row) => {
    const [counts, voided] = [fromJson(row.counts), voids.get(row.id)];
    return {
      id: row.id,
      projectId: row.project_id,
      environment: row.environment,
      filename: row.filename,
      sha256: row.sha256,
      counts,
      totals: fromJson(row.totals),
      voided,
      createdBy: account(row.created_by),
      createdAt: iso(row.created_at),
      allowedActions: mayVoid && !voided && counts.accepted > 0 ? ['void'] : [],
    };
  });
}
