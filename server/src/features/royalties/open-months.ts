// Which of a license's months are open, and which the creator can confirm. Pure.
import type { LicenseRow } from '../../platform/database/tables/licenses';
import { endOf } from '../licenses/billing-periods';
import { endOfMonth, lastDueMonth, monthInWords, monthOf, monthsBetween, shiftMonth } from './months';

/** The months that have not been stated, up to and including `through`. */
export function openMonths({ term_starts_at, stated_through }: LicenseRow, through: string): string[] {
  if (term_starts_at === null) return [];
  return monthsBetween(stated_through ? shiftMonth(stated_through, 1) : monthOf(term_starts_at), through);
}

export function lastMonthOf(license: LicenseRow): string {
  return monthOf(Math.max(license.term_starts_at ?? 0, endOf(license) - 1));
}

/** The license has ended and its last month is stated, so only adjustments can follow. */
export function isFullyStated(license: LicenseRow): boolean {
  return license.stated_through !== null && license.stated_through >= lastMonthOf(license);
}

/** This month, or the next if the license has ended and this one is already confirmed. */
export function lastDraftMonth({ stated_through }: LicenseRow, now: number): string {
  return shiftMonth(monthOf(now), stated_through === monthOf(now) ? 1 : 0);
}

/** Why the month cannot be confirmed now, if it cannot. */
export function obstacleToConfirming(license: LicenseRow, month: string, now: number): string | undefined {
  if (license.term_starts_at === null) return 'Nothing bills before the contract is approved.';
  if (month < monthOf(license.term_starts_at) || month > lastMonthOf(license))
    return `${monthInWords(month)} is outside the term of this license.`;
  if (now < Math.min(endOfMonth(month), endOf(license))) return `${monthInWords(month)} is not over yet, in UTC.`;
  // Issuing goes in order, and would close the earlier month before its time.
  const earlier = openMonths(license, shiftMonth(month, -1)).find((open) => open > lastDueMonth(now));
  return earlier && `Confirm ${monthInWords(earlier)} first.`;
}
