import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { TraceVoidRow } from '../../platform/database/tables/trace-events';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { type AccountLookup, loadAccounts } from '../accounts/present';
import { findProject } from '../projects/load';

const NEWEST_FIRST = { table: 'trace_voids', column: 'created_at', direction: 'desc' } as const;

export const listTraceEventVoids: Handler<'listTraceEventVoids'> = async (request) => {
  const { db, actor, query } = request;
  const project = await findProject(request, query.projectId);
  const seen = db('trace_void_totals').where({ account_id: actor.accountId });
  const matching = db('trace_voids').where({ project_id: project.id }).whereIn('id', seen.clone().select('void_id'));
  if (query.environment) matching.where({ environment: query.environment });

  const page = await readPage<TraceVoidRow>(db, matching, NEWEST_FIRST, query);
  const rows = await seen.whereIn(
    'void_id',
    page.results.map(({ id }) => id),
  );
  const totals = new Map(rows.map((row) => [row.void_id, fromJson(row.totals)]));
  const account = await loadAccounts(
    db,
    page.results.map((row) => row.created_by),
  );
  const isCreator = project.owner_id === actor.accountId;
  return {
    ...page,
    results: page.results.map((row) => presentVoid(row, present(totals.get(row.id), 'totals'), account, isCreator)),
  };
};

export function presentVoid(
  row: TraceVoidRow,
  totals: Schema<'EventTotals'>,
  account: AccountLookup,
  isCreator: boolean,
): Schema<'EventVoid'> {
  return {
    id: row.id,
    projectId: row.project_id,
    environment: row.environment,
    reason: row.reason,
    // It would tell a licensor of events that it may not see.
    selection: isCreator ? fromJson(row.selection) : undefined,
    totals,
    createdBy: account(row.created_by),
    createdAt: iso(row.created_at),
  };
}
