import type { DateRange, LicenseTerms, LicenseTermsInput, ScheduleChanges, ScheduleField } from '@licet/sdk';
import { addMonths, maskDate, readDate } from '../../lib/calendar';
import { toCoverage, toRow, toTerritories, withUsualPlatforms, type CoverageRow } from '../../lib/coverage';
import { toMajorUnits, toMinorUnits } from '../../lib/money';
import { scheduleFields } from './schedule-facts';

/** A part that the deal can do without keeps what was typed while it is switched off. */
type Optional<Values> = Values & { isOn: boolean };

type Edited = 'platforms' | 'territories' | 'fixedFee' | 'revenueThresholds' | 'launchDates' | 'marketingDates';

interface TermsValues extends Omit<LicenseTerms, Edited | 'variesByAsset'> {
  platforms: CoverageRow[];
  territories: CoverageRow[];
  /** In major units, such as dollars. */
  fixedFee: Optional<{ amount: number | null; currency: string }>;
  revenueThresholds: Optional<{ amount: number; targetDate: string; renewalPeriodInMonths: string }>;
  launchDates: Optional<DateRange>;
  marketingDates: Optional<DateRange>;
}

export interface ScheduleValues {
  terms: TermsValues;
  /** Fields that go back to the assets' own terms. */
  reset: ScheduleField[];
  /** Fields in which the assets differ, and which are now to hold for all of them. */
  unified: ScheduleField[];
  comment: string;
}

export function valuesOf({ variesByAsset: _varies, ...terms }: LicenseTerms, today: string): ScheduleValues {
  const { fixedFee, revenueThresholds: threshold, territories } = terms;
  const rangeOf = (range: DateRange | undefined): Optional<DateRange> => ({
    isOn: range !== undefined,
    from: maskDate(range?.from ?? today),
    to: maskDate(range?.to ?? addMonths(today, 1)),
  });
  return {
    terms: {
      ...terms,
      platforms: withUsualPlatforms(terms.platforms.map(toRow)),
      territories: territories.length > 0 ? territories.map(toRow) : [toRow({ name: 'Worldwide', criteria: 'All' })],
      fixedFee: {
        isOn: fixedFee !== undefined,
        amount: fixedFee ? toMajorUnits(fixedFee.amount, fixedFee.currency) : null,
        currency: fixedFee?.currency ?? 'USD',
      },
      revenueThresholds: {
        isOn: threshold !== undefined,
        amount: threshold?.amount ?? 100_000,
        targetDate: threshold?.targetDate ?? `${Number(today.slice(0, 4)) + 1}-12-31`,
        renewalPeriodInMonths: String(threshold?.renewalPeriodInMonths ?? 6),
      },
      launchDates: rangeOf(terms.launchDates),
      marketingDates: rangeOf(terms.marketingDates),
    },
    reset: [],
    unified: [],
    comment: '',
  };
}

function toInput(terms: TermsValues): LicenseTermsInput {
  const { fixedFee: fee, revenueThresholds: threshold } = terms;
  const rangeOf = ({ isOn, from, to }: Optional<DateRange>): DateRange | undefined =>
    isOn ? { from: readDate(from) ?? from, to: readDate(to) ?? to } : undefined;
  return {
    ...terms,
    platforms: terms.platforms.map(toCoverage),
    territories: terms.territories.map(toTerritories),
    fixedFee: fee.isOn ? { amount: toMinorUnits(fee.amount ?? 0, fee.currency), currency: fee.currency } : undefined,
    revenueThresholds: threshold.isOn
      ? {
          amount: threshold.amount,
          targetDate: threshold.targetDate,
          renewalPeriodInMonths: Number(threshold.renewalPeriodInMonths),
        }
      : undefined,
    launchDates: rangeOf(terms.launchDates),
    marketingDates: rangeOf(terms.marketingDates),
  };
}

function editedFields(base: ScheduleValues, edited: ScheduleValues): ScheduleField[] {
  const [before, after] = [toInput(base.terms), toInput(edited.terms)];
  return scheduleFields.filter(
    (field) => edited.unified.includes(field) || JSON.stringify(before[field]) !== JSON.stringify(after[field]),
  );
}

/** Only what was edited is sent, so that every other field goes on following the assets. */
export function changeOf(base: ScheduleValues, edited: ScheduleValues): Omit<ScheduleChanges, 'revision'> {
  const input = toInput(edited.terms);
  const fields = editedFields(base, edited).filter((field) => !edited.reset.includes(field));
  const kept = fields.filter((field) => input[field] !== undefined);
  return {
    terms: Object.fromEntries(kept.map((field) => [field, input[field]])),
    reset: [...edited.reset, ...fields.filter((field) => !kept.includes(field))],
    comment: edited.comment.trim() || undefined,
  };
}

/** My edits of `base`, laid over what the other party has saved since. */
export function mergeEdits(base: ScheduleValues, mine: ScheduleValues, theirs: ScheduleValues): ScheduleValues {
  const edits = Object.fromEntries(editedFields(base, mine).map((field) => [field, mine.terms[field]]));
  return { ...mine, terms: { ...theirs.terms, ...edits } };
}
