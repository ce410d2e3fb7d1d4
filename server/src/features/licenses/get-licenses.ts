import type { Knex } from 'knex';
import { licensesVisibleTo, liveLicenses } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { type PageRequest, readPage } from '../../platform/pagination';
import { findLicense, loadDeal, loadDeals } from './load';
import { presentLicense, presentLicenses } from './present';

export const getLicense: Handler<'getLicense'> = async (request) =>
  presentLicense(request, await loadDeal(request.db, await findLicense(request, request.path.id)));

export const searchLicenses: Handler<'searchLicenses'> = (request) => {
  const { db, actor, body, clock } = request;
  const licenses = db('licenses').where(licensesVisibleTo(actor.accountId));
  if (body.project) licenses.where({ project_id: body.project });
  if (body.licensor) licenses.where({ licensor_id: body.licensor });
  if (body.status) whereStatus(licenses, [body.status], clock.now());
  return pageOf(request, licenses, body);
};

export const listLicenses: Handler<'listLicenses'> = (request) => {
  const { db, actor, path, query, clock } = request;
  const now = clock.now();
  const licenses = db('licenses').where(path.party === 'Licensor' ? 'licensor_id' : 'licensee_id', actor.accountId);
  const held = (): Knex.QueryBuilder =>
    db('license_assets').whereRaw('license_assets.license_id = licenses.id').whereNull('removed_at');

  if (query.status) whereStatus(licenses, query.status, now);
  if (query.phase) licenses.whereIn('phase', query.phase);
  if (query.reviewState) licenses.where({ review_state: query.reviewState });
  if (query.assetId) licenses.whereExists(held().where({ asset_id: query.assetId }));
  if (query.awaitingLicensor) {
    licenses
      .where(liveLicenses(now))
      .where(
        (waiting) =>
          void waiting
            .where({ review_state: 'Submitted' })
            .orWhereExists(held().where('license_assets.status', 'Pending')),
      );
  }
  return pageOf(request, licenses, query);
};

/** By the status as of now: a license whose time has passed is Expired before the job has recorded it. */
function whereStatus(licenses: Knex.QueryBuilder, statuses: Schema<'LicenseStatus'>[], now: number): void {
  licenses.where((matches) => {
    matches.where(
      (stored) =>
        void stored
          .whereIn('licenses.status', statuses)
          .where((settled) => void settled.whereNotNull('ended_at').orWhere(liveLicenses(now))),
    );
    if (statuses.includes('Expired'))
      matches.orWhere((lapsed) => void lapsed.whereNull('ended_at').whereNot(liveLicenses(now)));
  });
}

async function pageOf(
  context: Context,
  licenses: Knex.QueryBuilder,
  paging: PageRequest,
): Promise<Schema<'LicenseList'>> {
  const order = { table: 'licenses', column: 'created_at', direction: 'desc', defaultCount: 10 } as const;
  const page = await readPage<LicenseRow>(context.db, licenses, order, paging);
  return { ...page, results: await presentLicenses(context, await loadDeals(context.db, page.results)) };
}
