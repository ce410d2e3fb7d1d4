import type { Knex } from 'knex';
import { licensesVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import type { PageRequest } from '../../platform/pagination';
import { type LicenseSort, matchingLicenses, readLicensePage, whereStatus } from './list-query';
import { findDeal, loadDeals } from './load';
import { presentLicense, presentLicenses } from './present';

export const getLicense: Handler<'getLicense'> = async (request) =>
  presentLicense(request, await findDeal(request, request.path.id));

export const searchLicenses: Handler<'searchLicenses'> = (request) => {
  const { db, actor, body, clock } = request;
  const licenses = db('licenses').where(licensesVisibleTo(actor.accountId));
  if (body.project) licenses.where({ project_id: body.project });
  if (body.licensor) licenses.where({ licensor_id: body.licensor });
  if (body.status) whereStatus(licenses, [body.status], clock.now());
  return pageOf(request, licenses, body);
};

export const listLicenses: Handler<'listLicenses'> = (request) =>
  pageOf(request, matchingLicenses(request, request.path.party, request.query), request.query);

async function pageOf(
  context: Context,
  licenses: Knex.QueryBuilder,
  request: PageRequest & LicenseSort,
): Promise<Schema<'LicenseList'>> {
  const page = await readLicensePage(context, licenses, request);
  return { ...page, results: await presentLicenses(context, await loadDeals(context.db, page.results)) };
}
