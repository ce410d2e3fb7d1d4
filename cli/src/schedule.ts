// A license's schedule, as the command line gives it and as the terminal shows it.
import type { Exclusivity, LicenseTerms, LicenseTermsInput } from '@licet/sdk';
import { describeCoverage } from './coverage';
import { formatMoney } from './money';
import type { GlobalOptions } from './options';
import { readJsonObject } from './read-input';

export interface ScheduleOptions extends GlobalOptions {
  share?: number;
  months?: number;
  exclusivity?: Exclusivity;
  terms?: string;
  comment?: string;
}

export async function readTerms(options: ScheduleOptions): Promise<LicenseTermsInput | undefined> {
  const terms: LicenseTermsInput = options.terms ? await readJsonObject(options.terms) : {};
  if (options.share !== undefined) terms.revenue = options.share;
  if (options.months) terms.termOfContractInMonths = options.months;
  if (options.exclusivity) terms.exclusivity = options.exclusivity;
  return Object.keys(terms).length > 0 ? terms : undefined;
}

/** Each field in words, under the name that a --terms file gives it. */
export function linesOf(terms: LicenseTerms | LicenseTermsInput): Record<string, string> {
  const { platforms, territories, fixedFee } = terms;
  const fields: [string, unknown][] = Object.entries({
    ...terms,
    ...(platforms && { platforms: describeCoverage(platforms) || 'every platform' }),
    ...(territories && { territories: describeCoverage(territories) || 'Worldwide' }),
    ...(fixedFee && { fixedFee: formatMoney(fixedFee.amount, fixedFee.currency) }),
  });
  return Object.fromEntries(fields.map(([name, value]) => [name, inWords(value)]));
}

function inWords(value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object' || value === null) return 'none';
  const parts = Array.isArray(value)
    ? value.map(inWords)
    : Object.entries(value).map(([name, part]) => `${name} ${inWords(part)}`);
  return parts.join(', ') || 'none';
}
