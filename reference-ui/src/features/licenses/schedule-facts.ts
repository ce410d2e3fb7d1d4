import {
  ScheduleField,
  type Coverage,
  type DateRange,
  type LicenseTerms,
  type RevenueThresholds,
  type GrantScope,
} from '@licet/sdk';
import { formatDate } from '../../lib/dates';
import { formatMoney } from '../../lib/money';
import { formatCount, formatNumber } from '../../lib/numbers';

export const scheduleFields = Object.values(ScheduleField);

export const scheduleLabels: Record<ScheduleField, string> = {
  revenue: 'Revenue share',
  revenueBasis: 'Revenue basis',
  revenueScope: 'Share applies to',
  fixedFee: 'Fixed fee',
  exclusivity: 'Exclusivity',
  platforms: 'Platforms',
  territories: 'Territories',
  termOfContractInMonths: 'Term of contract',
  revenueThresholds: 'Revenue threshold',
  licenseeWillProvideRoyaltyStatements: 'Royalty statements',
  newElementsWillBeMadeAvailable: 'New elements',
  minSpendByLicenseeInUsd: 'Minimum spend',
  launchDates: 'Launch dates',
  marketingDates: 'Marketing dates',
};

export const basisLabels = { Gross: 'Gross revenue', Net: 'Net of store fees' };
export const scopeLabels = { Project: 'All project revenue', LicensedAssets: 'Revenue from these assets' };

export function renewalSentence({ amount, targetDate, renewalPeriodInMonths: months }: RevenueThresholds): string {
  const when = targetDate.endsWith('-12-31') ? `in ${targetDate.slice(0, 4)}` : `by ${formatDate(targetDate)}`;
  return `If ${formatNumber(amount)} dollars of revenue is achieved ${when} then this agreement will renew for ${formatCount(months, 'more month')}.`;
}

function describeCoverage(rows: Coverage[], everywhere: string): string {
  const named = rows.filter(({ criteria }) => criteria !== 'None');
  const texts = named.map(({ name, criteria, values = [] }) =>
    criteria === 'All' ? name : `${name} (${criteria === 'Includes' ? 'only' : 'except'} ${values.join(', ')})`,
  );
  return texts.join(', ') || everywhere;
}

function describeRange(range: DateRange | undefined): string {
  return range ? `${formatDate(range.from)} to ${formatDate(range.to)}` : 'Not set';
}

export function describeScope({ exclusivity, platforms, territories }: GrantScope): Record<keyof GrantScope, string> {
  return {
    exclusivity,
    platforms: describeCoverage(platforms, 'Every platform'),
    territories: describeCoverage(territories, 'Worldwide'),
  };
}

/** Each field of a schedule in words. */
export function describeSchedule(terms: LicenseTerms): Record<ScheduleField, string> {
  const { fixedFee, revenueThresholds } = terms;
  const facts: Record<ScheduleField, string> = {
    ...describeScope(terms),
    revenue: `${terms.revenue}%`,
    revenueBasis: basisLabels[terms.revenueBasis],
    revenueScope: scopeLabels[terms.revenueScope],
    fixedFee: fixedFee ? formatMoney(fixedFee.amount, fixedFee.currency) : 'None',
    termOfContractInMonths: formatCount(terms.termOfContractInMonths, 'month'),
    revenueThresholds: revenueThresholds ? renewalSentence(revenueThresholds) : 'None',
    licenseeWillProvideRoyaltyStatements: terms.licenseeWillProvideRoyaltyStatements ? 'Yes' : 'No',
    newElementsWillBeMadeAvailable: terms.newElementsWillBeMadeAvailable ? 'Yes' : 'No',
    minSpendByLicenseeInUsd: `${formatNumber(terms.minSpendByLicenseeInUsd)} USD`,
    launchDates: describeRange(terms.launchDates),
    marketingDates: describeRange(terms.marketingDates),
  };
  for (const field of terms.variesByAsset) facts[field] = 'Each asset’s own';
  return facts;
}

export function scheduleGist(terms: LicenseTerms): string {
  const { revenue, exclusivity, termOfContractInMonths } = describeSchedule(terms);
  const shared = terms.variesByAsset.includes('exclusivity') ? [] : [exclusivity];
  return [`${revenue} share`, ...shared, termOfContractInMonths].join(' · ');
}

export interface Difference {
  label: string;
  before: string;
  after: string;
}

export function scheduleDifferences(previous: LicenseTerms, next: LicenseTerms): Difference[] {
  const [before, after] = [describeSchedule(previous), describeSchedule(next)];
  return scheduleFields
    .filter((field) => before[field] !== after[field])
    .map((field) => ({ label: scheduleLabels[field], before: before[field], after: after[field] }));
}
