// Which licenses a list holds, and in which order.
import type { Knex } from 'knex';
import { liveLicenses } from '../../access/visibility';
import type { QueryOf, Schema } from '../../platform/api';
import { byId, unique } from '../../platform/collections';
import { likeLiteral } from '../../platform/database/dialect';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { type Page, type PageRequest, readPage } from '../../platform/pagination';
import { fold } from '../../platform/text';

type ListQuery = QueryOf<'listLicenses'>;
type TextSort = Exclude<Schema<'LicenseSortField'>, 'createdAt'>;

export type LicenseFilters = Pick<
  ListQuery,
  'search' | 'status' | 'displayStatus' | 'phase' | 'reviewState' | 'assetId'
>;
export type LicenseSort = Pick<ListQuery, 'sortField' | 'sortOrder'>;

const TEXT_SORTS: Record<TextSort, { table: string; by: string; key: string }> = {
  title: { table: 'projects', by: 'project_id', key: 'name_key' },
  description: { table: 'projects', by: 'project_id', key: 'description_key' },
  licensor: { table: 'accounts', by: 'licensor_id', key: 'name_key' },
  licensee: { table: 'accounts', by: 'licensee_id', key: 'name_key' },
};

/** The caller's licenses as this party that pass the filters, in no order. */
export function matchingLicenses(context: Context, party: Schema<'Party'>, filters: LicenseFilters): Knex.QueryBuilder {
  const { db, actor, clock } = context;
  const licenses = db('licenses').where(party === 'Licensor' ? 'licensor_id' : 'licensee_id', actor.accountId);
  if (filters.status) whereStatus(licenses, filters.status, clock.now());
  if (filters.displayStatus) whereDisplayStatus(licenses, filters.displayStatus, clock.now());
  if (filters.phase) licenses.whereIn('licenses.phase', filters.phase);
  if (filters.reviewState) licenses.where({ review_state: filters.reviewState });
  if (filters.assetId) licenses.whereExists(heldAssets(context).where({ asset_id: filters.assetId }));
  for (const word of unique(fold(filters.search ?? '').split(/\s+/))) {
    if (word) whereMentioned(context, licenses, party, word);
  }
  return licenses;
}

/** One page of `licenses`, a query that has its filters and nothing else. */
export async function readLicensePage(
  { db }: Context,
  licenses: Knex.QueryBuilder,
  request: PageRequest & LicenseSort,
): Promise<Page<LicenseRow>> {
  const { sortField = 'createdAt', sortOrder: direction = sortField === 'createdAt' ? 'desc' : 'asc' } = request;
  const order = { table: 'licenses', direction, defaultCount: 10 };
  if (sortField === 'createdAt') return readPage<LicenseRow>(db, licenses, { ...order, column: 'created_at' }, request);

  // The key is joined in under the sort's name, so that a cursor of one sort is refused by another.
  const { table, by, key } = TEXT_SORTS[sortField];
  const keyed = licenses
    .clone()
    .join(`${table} as sorted`, 'sorted.id', `licenses.${by}`)
    .select('licenses.id', `sorted.${key} as by_${sortField}`);
  const page = await readPage<{ id: string } & Partial<Record<`by_${TextSort}`, string>>>(
    db,
    db.from(keyed.as('licenses')),
    { ...order, column: `by_${sortField}` },
    request,
  );
  const ids = page.results.map(({ id }) => id);
  const rows = byId(await db('licenses').whereIn('id', ids));
  return { ...page, results: ids.flatMap((id) => rows.get(id) ?? []) };
}

/** By the status as of now: a license whose time has passed is Expired before the job has recorded it. */
export function whereStatus(licenses: Knex.QueryBuilder, statuses: Schema<'LicenseStatus'>[], now: number): void {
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

/** The SQL form of `displayStatusOf`. */
function whereDisplayStatus(licenses: Knex.QueryBuilder, statuses: Schema<'DisplayStatus'>[], now: number): void {
  const whileTentative = `case when licenses.review_state = 'Denied' then 'Denied'
    when licenses.phase = 'Prototype' then 'Requested' else 'Tentative' end`;
  licenses.where((matches) => {
    for (const status of unique(statuses)) {
      const isTentative = status === 'Requested' || status === 'Denied' || status === 'Tentative';
      matches.orWhere((one) => {
        whereStatus(one, [isTentative ? 'Tentative' : status], now);
        if (isTentative) one.whereRaw(`${whileTentative} = ?`, [status]);
      });
    }
  });
}

function whereMentioned(context: Context, licenses: Knex.QueryBuilder, party: Schema<'Party'>, word: string): void {
  const { db } = context;
  const has = (text: string): Knex.Raw => db.raw(`${text} like ? escape '!'`, [`%${likeLiteral(word)}%`]);
  const otherParty = party === 'Licensor' ? 'licensee_id' : 'licensor_id';
  licenses.where((anywhere) => {
    anywhere
      .whereExists(db('projects').whereRaw('projects.id = licenses.project_id').where(has('projects.search_text')))
      .orWhereExists(db('accounts').whereRaw(`accounts.id = licenses.${otherParty}`).where(has('accounts.name_key')))
      .orWhereExists(heldAssets(context).where(has('license_assets.search_text')));
  });
}

function heldAssets({ db }: Context): Knex.QueryBuilder {
  return db('license_assets').whereRaw('license_assets.license_id = licenses.id').whereNull('removed_at');
}
