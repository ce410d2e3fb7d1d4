import { iso } from '../../platform/clock';
import { groupBy, present, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import { type BilledRevenue, sumBilledRevenue } from '../licenses/billed-revenue';
import { billingPeriodsOfEach, endOf } from '../licenses/billing-periods';
import { sumEventsOfEach } from '../trace-events/sum-events';
import { type BilledSum, type Book, drawMonths, type Figures } from './draw';
import { endOfMonth, monthOf } from './months';
import { lastMonthOf, openMonths } from './open-months';
import { figuresOf } from './present';

/** What the open months up to `through` would say now. */
export async function drawOpenMonths(db: Queryable, licenses: LicenseRow[], through: string): Promise<Figures[]> {
  const open = licenses.filter((license) => openMonths(license, through).length > 0);
  if (open.length === 0) return [];
  const bookOf = await loadBooks(db, open);
  return open.flatMap((license) => drawMonths(bookOf(license), openMonths(license, through)));
}

export async function loadBilledSums(
  db: Queryable,
  licenses: LicenseRow[],
): Promise<(licenseId: string) => BilledSum[]> {
  const periods = await billingPeriodsOfEach(db, licenses);
  const billings = licenses.map((license) => ({ license, periods: periods.get(license.id) ?? [] }));
  const billed = groupBy(await sumBilledRevenue(db, billings), ({ licenseId }) => licenseId);
  return (licenseId) => billed.get(licenseId)?.map(asStated) ?? [];
}

async function loadBooks(db: Queryable, licenses: LicenseRow[]): Promise<(license: LicenseRow) => Book> {
  const ids = licenses.map(({ id }) => id);
  const streams = await db('trace_streams')
    .whereIn('project_id', unique(licenses.map((license) => license.project_id)))
    .where({ environment: 'Launch' });
  const revisions = new Map(streams.map((stream) => [stream.project_id, stream.revision]));
  const billed = await loadBilledSums(db, licenses);
  const used = await loadUsedMonths(db, licenses);
  const confirmed = perLicense(await db('month_confirmations').whereIn('license_id', ids));
  const issued = perLicense(await db('statements').whereIn('license_id', ids).orderBy(['month', 'currency']));

  return (license) => ({
    licenseId: license.id,
    lastMonth: lastMonthOf(license),
    fixedFee: fromJson(license.negotiated).fixedFee,
    eventsRevision: revisions.get(license.project_id) ?? 0,
    billed: billed(license.id),
    used: used.get(license.id) ?? [],
    confirmed: confirmed.get(license.id)?.map(({ month }) => month) ?? [],
    // A draft holds no lock, so a month may have been issued since its license was read.
    issued: (issued.get(license.id) ?? [])
      .filter(({ month }) => month <= (license.stated_through ?? ''))
      .map(figuresOf),
  });
}

/** Of the months that are still open. */
async function loadUsedMonths(db: Queryable, licenses: LicenseRow[]): Promise<Map<string, string[]>> {
  const ids = licenses.map(({ id }) => id);
  const held = perLicense(await db('license_assets').whereIn('license_id', ids).select('license_id', 'asset_id'));
  const sums = await sumEventsOfEach(
    db,
    ['month', 'asset'],
    licenses.map((license) => ({
      projectIds: [license.project_id],
      environment: 'Launch',
      type: 'usage',
      from: license.stated_through ? endOfMonth(license.stated_through) : present(license.term_starts_at, 'term'),
      to: endOf(license),
    })),
  );
  return new Map(
    ids.map((id, index) => {
      const assetIds = new Set<string | null>(held.get(id)?.map((asset) => asset.asset_id));
      const own = present(sums[index], 'sums').filter(({ asset }) => assetIds.has(asset));
      return [id, unique(own.map(({ month }) => monthOf(month)))];
    }),
  );
}

function asStated({ period, currency, events, amount }: BilledRevenue): BilledSum {
  const { from, to, share, basis, assetIds } = period;
  const scope = assetIds ? 'LicensedAssets' : 'Project';
  return {
    month: monthOf(from),
    currency,
    period: { from: iso(from), to: iso(to), share, basis, scope, eventCount: events, revenue: amount },
  };
}

function perLicense<Row extends { license_id: string }>(rows: Row[]): Map<string, Row[]> {
  return groupBy(rows, (row) => row.license_id);
}
