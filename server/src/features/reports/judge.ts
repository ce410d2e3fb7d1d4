// What a sum of events means to the account that asks: whether it may see it, what flags it, and what it bills. Pure.
import type { Schema } from '../../platform/api';
import { type BillingPeriod, periodOfRevenue } from '../licenses/billing-periods';
import type { Span } from '../trace-events/calendar';
import { outsideLicense, type Standing, standingAt } from './outside-license';
import type { Question } from './question';

/** One project's licenses, as far as a report needs them. */
export interface Licensing {
  /** By asset id. */
  standings: Map<string, Standing[]>;
  /** Of the account's own licenses. Empty unless the report is of Launch revenue. */
  billing: { licenseId: string; periods: BillingPeriod[] }[];
}

export interface Verdict {
  /** Null also for an asset that the account may not know of. */
  assetId: string | null;
  /** Its span is how long the asset stood so. */
  flag?: Span & { reason: Schema<'TraceFlagReason'>; licenseId: string };
  bills: { licenseId: string; period: BillingPeriod }[];
}

interface Reported {
  asset: string | null;
  platform?: string | null;
  territory?: string | null;
}

/** Undefined for events that the account may not see. */
export function judge(question: Question, licensing: Licensing, time: number, sum: Reported): Verdict | undefined {
  const { asset, platform = null, territory = null } = sum;
  const { environment, assetIds } = question.filters;
  const bills = licensing.billing.flatMap(({ licenseId, periods }) => {
    const period = periodOfRevenue(periods, time, asset);
    return period ? [{ licenseId, period }] : [];
  });
  const standings = (asset !== null && licensing.standings.get(asset)) || [];
  const standing = standingAt(standings, time);

  if (question.party === 'Licensor' && standing?.licensorId !== question.accountId) {
    // An asset can change hands, so even a filter that was allowed may pick out another's.
    return bills.length > 0 && !assetIds ? { assetId: null, bills } : undefined;
  }
  const reason = outsideLicense(standings, { environment, occurred_at: time, platform, territory });
  if (!standing || !reason) return { assetId: asset, bills };

  const from = standing.from <= time ? standing.from : -Infinity;
  const to = standings.find((next) => next.from > time)?.from ?? Infinity;
  return { assetId: asset, bills, flag: { reason, licenseId: standing.licenseId, from, to } };
}

/** The moments at which a verdict can change. */
export function changesOf({ standings, billing }: Licensing): number[] {
  return [
    ...[...standings.values()].flat().map(({ from }) => from),
    ...billing.flatMap(({ periods }) => periods).flatMap(({ from, to }) => [from, to]),
  ];
}
