import { licensesVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { present } from '../../platform/collections';
import type { StatementRow } from '../../platform/database/tables/royalties';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { found } from '../../platform/problems';
import { findLicense } from '../licenses/load';
import { thresholdProgress } from '../licenses/threshold';
import { balancesOf, loadDues } from './balances';
import { drawOpenMonths } from './books';
import { issueDateOf } from './months';
import { lastDraftMonth } from './open-months';
import { monthActions, paymentActions, presentStatements } from './present';

export const getLicenseRoyalties: Handler<'getLicenseRoyalties'> = async (request) => {
  const { db, actor, clock, path } = request;
  const now = clock.now();
  const license = await findLicense(request, path.id);
  const drafts = await drawOpenMonths(db, [license], lastDraftMonth(license, now));
  return {
    licenseId: license.id,
    balances: balancesOf((await loadDues(db, [license]))(license)),
    // A live revision would tell the licensor of each batch that the project reports for others.
    drafts: drafts.map(({ eventsRevision: _revision, ...draft }) => ({
      ...draft,
      issuesOn: issueDateOf(draft.month),
      allowedActions: monthActions(actor, license, draft.month, now),
    })),
    threshold: await thresholdProgress(db, license, now),
    allowedActions: paymentActions(actor, license),
  };
};

export const listStatements: Handler<'listStatements'> = async (request) => {
  const { db, path, query } = request;
  const license = await findLicense(request, path.id);
  const matching = db('statements').where({ license_id: license.id, ...(query.month && { month: query.month }) });
  const order = { table: 'statements', column: 'month', direction: 'desc' } as const;
  const page = await readPage<StatementRow>(db, matching, order, query);
  return { ...page, results: await presentStatements(request, license, page.results) };
};

export const getStatement: Handler<'getStatement'> = (request) => findStatement(request, request.path.id);

export async function findStatement(context: Context, id: string): Promise<Schema<'Statement'>> {
  const { db, actor } = context;
  const visible = db('licenses').where(licensesVisibleTo(actor.accountId)).select('id');
  const row = found(await db('statements').where({ id }).whereIn('license_id', visible).first(), 'statement');
  const [statement] = await presentStatements(context, await findLicense(context, row.license_id), [row]);
  return present(statement, 'statement');
}
