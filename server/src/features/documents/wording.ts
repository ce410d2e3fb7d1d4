// A schedule in words, alike in every document. Pure.
import type { Schema } from '../../platform/api';
import { decimalAmount } from '../../platform/money';
import { namedRows } from '../licenses/grants';

export type Fact = [label: string, value: string];

type Terms = Schema<'LicenseTerms'>;

export function scheduleFacts(terms: Terms): Fact[] {
  const { fixedFee, revenueThresholds: renewal, minSpendByLicenseeInUsd: minimum } = terms;
  return [
    ['Revenue share', shareInWords(terms)],
    ['Fixed fee', fixedFee ? `${fixedFee.currency} ${decimalAmount(fixedFee)}, due on the first statement` : 'None'],
    ...scopeFacts(terms, terms.variesByAsset),
    ['Term', `${months(terms.termOfContractInMonths)} from contract approval`],
    [
      'Renewal',
      renewal
        ? `${months(renewal.renewalPeriodInMonths)}, if revenue reaches USD ${renewal.amount} by ${renewal.targetDate}`
        : 'None',
    ],
    ['Minimum spend', minimum > 0 ? `USD ${minimum}` : 'None'],
    ['Launch dates', datesInWords(terms.launchDates)],
    ['Marketing dates', datesInWords(terms.marketingDates)],
    ['Royalty statements', terms.licenseeWillProvideRoyaltyStatements ? 'The licensee provides them' : 'Not required'],
    ['New elements', terms.newElementsWillBeMadeAvailable ? 'Will be made available' : 'Will not be made available'],
  ];
}

export function scopeFacts(scope: Schema<'GrantScope'>, varying: Terms['variesByAsset'] = []): Fact[] {
  const unlessVarying = (field: keyof Schema<'GrantScope'>, text: string): string =>
    varying.includes(field) ? 'Differs by asset. See each asset.' : text;
  return [
    ['Exclusivity', unlessVarying('exclusivity', scope.exclusivity)],
    ['Platforms', unlessVarying('platforms', coverageInWords(scope.platforms, 'All platforms'))],
    ['Territories', unlessVarying('territories', coverageInWords(scope.territories, 'Worldwide'))],
  ];
}

export function coverageInWords(rows: Schema<'Coverage'>[], everything: string): string {
  const described = namedRows(rows).map(({ name, criteria, values = [] }) => {
    if (criteria === 'All') return `${name}: all`;
    return `${name}: ${criteria === 'Includes' ? 'only' : 'all except'} ${values.join(', ')}`;
  });
  return described.join('; ') || everything;
}

export function shareInWords({ revenue, revenueBasis, revenueScope }: Terms): string {
  const base = revenueScope === 'Project' ? "the project's revenue" : 'the revenue that names the licensed assets';
  return `${revenue}% of ${base}, ${revenueBasis === 'Gross' ? 'gross, before' : 'net of'} store fees`;
}

function months(count: number): string {
  return count === 1 ? '1 month' : `${count} months`;
}

function datesInWords(range: Schema<'DateRange'> | undefined): string {
  return range ? `${range.from} to ${range.to}` : 'Not set';
}
