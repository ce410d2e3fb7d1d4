// Whether a license has earned its renewal is kept current until its term ends, and stands from then on. So the
// decision falls at that very moment, and every check can read it from the license's row without waiting for a job.
import { liveLicenses } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { DAY, iso, startOfDay } from '../../platform/clock';
import { sumOf } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { EventContent, EventStream } from '../../platform/database/tables/trace-events';
import type { Change } from '../../platform/transaction';
import { sumBilledRevenue } from './billed-revenue';
import { billingPeriods, periodsWithin } from './billing-periods';
import { isLive, isRenewalDue } from './lifecycle';
import { reservedUntil } from './schedule';

type Moment = Pick<Change, 'db' | 'now'>;

const CENTS = 100;

/** For events that were just stored or voided, while their stream is still locked. */
export async function trackThresholds(
  change: Moment,
  stream: EventStream,
  events: Pick<EventContent, 'currency'>[],
): Promise<void> {
  if (stream.environment !== 'Launch' || !events.some(({ currency }) => currency === 'USD')) return;
  // Also those without a threshold, or an amendment could add one and miss these events.
  const licenses = await change
    .db('licenses')
    .where({ project_id: stream.project_id })
    .where(liveLicenses(change.now))
    .orderBy('id')
    .forUpdate();
  for (const license of licenses) await trackThreshold(change, license);
}

/** Brings `renews_until` of a locked license up to date. */
export async function trackThreshold({ db, now }: Moment, license: LicenseRow): Promise<LicenseRow> {
  if (license.ended_at !== null || license.expires_at <= now) return license;
  const threshold = license.renewed_at === null ? thresholdOf(license) : undefined;
  const isMet = threshold && (await revenueToward(db, license, threshold)) >= threshold.amount * CENTS;
  const renews_until = isMet ? reservedUntil(license) : null;
  if (renews_until !== license.renews_until) await db('licenses').where({ id: license.id }).update({ renews_until });
  return { ...license, renews_until };
}

export async function thresholdProgress(
  db: Queryable,
  license: LicenseRow,
  now: number,
): Promise<Schema<'ThresholdProgress'> | undefined> {
  const threshold = thresholdOf(license);
  if (!threshold) return undefined;
  return {
    status: statusOf(license, threshold, now),
    revenue: await revenueToward(db, license, threshold),
    target: threshold.amount * CENTS,
    targetDate: threshold.targetDate,
    renewalPeriodInMonths: threshold.renewalPeriodInMonths,
    decidesAt: iso(license.renewed_at ?? license.expires_at),
  };
}

function statusOf(license: LicenseRow, threshold: Schema<'RevenueThresholds'>, now: number): Schema<'ThresholdStatus'> {
  if (license.renewed_at !== null || isRenewalDue(license, now)) return 'Renewed';
  // A successor, or a contract that was approved late, can start after the target date.
  if (!isLive(license, now) || endOfTarget(threshold) <= (license.term_starts_at ?? 0)) return 'Missed';
  return license.renews_until === null ? 'Open' : 'Reached';
}

function thresholdOf(license: LicenseRow): Schema<'RevenueThresholds'> | undefined {
  return license.term_starts_at === null ? undefined : fromJson(license.negotiated).revenueThresholds;
}

function endOfTarget({ targetDate }: Schema<'RevenueThresholds'>): number {
  return startOfDay(targetDate) + DAY;
}

async function revenueToward(
  db: Queryable,
  license: LicenseRow,
  threshold: Schema<'RevenueThresholds'>,
): Promise<number> {
  const until = Math.min(endOfTarget(threshold), license.renewed_at ?? license.expires_at);
  const periods = periodsWithin(await billingPeriods(db, license), 0, until);
  const billed = await sumBilledRevenue(db, [{ license, periods }]);
  return sumOf(billed, ({ currency, amount }) => (currency === 'USD' ? amount : 0));
}
