import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { readCurrency } from '../../platform/money';
import { invalidField } from '../../platform/problems';
import { readSharedTerms } from '../assets/asset-terms';

type Negotiated = Schema<'LicenseTermsInput'>;

/** `current` with a party's changes, checked for what the contract cannot express. */
export function changeNegotiated(
  current: Negotiated,
  { terms = {}, reset = [] }: Pick<Schema<'ScheduleChanges'>, 'terms' | 'reset'>,
  now: number,
): Negotiated {
  const both = reset.find((field) => field in terms);
  if (both) throw invalidField('/reset', `${both} cannot be both set and reset.`);
  for (const field of ['launchDates', 'marketingDates'] as const) {
    const range = terms[field];
    if (range && range.to < range.from) throw invalidField(`/terms/${field}/to`, `${field} end before they start.`);
  }
  const target = terms.revenueThresholds?.targetDate;
  if (target && target !== current.revenueThresholds?.targetDate && target < isoDate(now)) {
    throw invalidField('/terms/revenueThresholds/targetDate', `The target date, ${target}, has passed.`);
  }

  const changed: Negotiated = {
    ...current,
    ...readSharedTerms(terms),
    ...(terms.fixedFee && { fixedFee: readFee(terms.fixedFee) }),
  };
  for (const field of reset) Reflect.deleteProperty(changed, field);
  return changed;
}

export function negotiatedFields(negotiated: Negotiated): Schema<'ScheduleField'>[] {
  return Object.keys(negotiated).filter((field): field is Schema<'ScheduleField'> => field in negotiated);
}

function readFee({ amount, currency }: Schema<'Money'>): Schema<'Money'> {
  return { amount, currency: readCurrency(currency, '/terms/fixedFee/currency') };
}
