// The one definition of "bills under this license": a Launch event that one of these periods covers.
import type { Schema } from '../../platform/api';
import { groupBy } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { BillingTermsRow } from '../../platform/database/tables/royalties';
import type { Change } from '../../platform/transaction';
import { approvedAssets, type Deal } from './deal';
import { scheduleOf } from './schedule';

export interface BillingPeriod {
  from: number;
  /** The first moment that it no longer covers. */
  to: number;
  /** In percent, with two decimals at most. */
  share: number;
  basis: Schema<'RevenueBasis'>;
  /** If set, only revenue that names one of these bills. */
  assetIds?: string[];
}

export type Billed = Pick<LicenseRow, 'id' | 'expires_at' | 'renews_until' | 'ended_at'>;

/** From contract approval to the license's end, in order and without gaps. None before contract approval. */
export async function billingPeriods(db: Queryable, license: Billed): Promise<BillingPeriod[]> {
  return (await billingPeriodsOfEach(db, [license])).get(license.id) ?? [];
}

/** By license id, in one query. */
export async function billingPeriodsOfEach(db: Queryable, licenses: Billed[]): Promise<Map<string, BillingPeriod[]>> {
  const ids = licenses.map(({ id }) => id);
  const rows = await db('billing_terms').whereIn('license_id', ids).orderBy(['license_id', 'added_in']);
  const termsOf = groupBy(rows, (row) => row.license_id);
  return new Map(licenses.map((license) => [license.id, periodsFrom(termsOf.get(license.id) ?? [], endOf(license))]));
}

/** When billing stopped, or will stop as things stand. */
export function endOf(license: Billed): number {
  return license.ended_at ?? license.renews_until ?? license.expires_at;
}

/** The parts of the periods that lie from `from` to before `to`. */
export function periodsWithin(periods: BillingPeriod[], from: number, to: number): BillingPeriod[] {
  return periods
    .map((period) => ({ ...period, from: Math.max(period.from, from), to: Math.min(period.to, to) }))
    .filter((period) => period.from < period.to);
}

/** The period under which Launch revenue of this time and asset bills, if any. */
export function periodOfRevenue(
  periods: BillingPeriod[],
  occurredAt: number,
  assetId: string | null | undefined,
): BillingPeriod | undefined {
  const period = periods.find(({ from, to }) => from <= occurredAt && occurredAt < to);
  return !period?.assetIds || (assetId && period.assetIds.includes(assetId)) ? period : undefined;
}

/** Starts a new period if the saved deal bills otherwise than it did, so a change never reaches backwards. */
export async function recordBillingTerms({ db, now }: Change<unknown>, deal: Deal): Promise<void> {
  const { id: license_id, term_starts_at, ended_at, revision } = deal.license;
  if (term_starts_at === null || ended_at !== null) return;
  const { revenue, revenueBasis, revenueScope } = scheduleOf(deal);
  const assetIds = approvedAssets(deal).map((asset) => asset.asset_id);
  const terms = {
    share_bp: Math.round(revenue * 100),
    basis: revenueBasis,
    asset_ids: revenueScope === 'LicensedAssets' ? toJson(assetIds.sort()) : null,
  };

  const last = await db('billing_terms').where({ license_id }).orderBy('added_in', 'desc').first();
  if (last?.share_bp === terms.share_bp && last.basis === terms.basis && last.asset_ids === terms.asset_ids) return;
  const starts_at = last ? Math.max(now, last.starts_at) : term_starts_at;
  await db('billing_terms').insert({ ...terms, license_id, added_in: revision, starts_at });
}

function periodsFrom(terms: BillingTermsRow[], end: number): BillingPeriod[] {
  const periods = terms.map((row, index) => ({
    from: row.starts_at,
    to: terms[index + 1]?.starts_at ?? end,
    share: row.share_bp / 100,
    basis: row.basis,
    assetIds: row.asset_ids === null ? undefined : fromJson(row.asset_ids),
  }));
  return periodsWithin(periods, -Infinity, end);
}
