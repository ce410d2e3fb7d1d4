import type { LicenseTerms } from '@licet/sdk';
import { expect, it } from 'vitest';
import { changeOf, mergeEdits, valuesOf } from './schedule-values';

const terms: LicenseTerms = {
  revenue: 15,
  revenueBasis: 'Gross',
  revenueScope: 'Project',
  fixedFee: { amount: 1999, currency: 'USD' },
  exclusivity: 'Exclusive',
  platforms: [],
  territories: [],
  termOfContractInMonths: 12,
  revenueThresholds: { amount: 12_345, targetDate: '2027-03-01', renewalPeriodInMonths: 7 },
  licenseeWillProvideRoyaltyStatements: true,
  newElementsWillBeMadeAvailable: false,
  minSpendByLicenseeInUsd: 0,
  variesByAsset: ['exclusivity'],
};
const open = (changed: Partial<LicenseTerms> = {}) => valuesOf({ ...terms, ...changed }, '2027-01-31');

it('sends nothing for a form that was only opened', () => {
  expect(changeOf(open(), open())).toEqual({ terms: {}, reset: [] });
});

it.each([
  ['JPY', 1500, 1500],
  ['EUR', 19.99, 1999],
  ['KWD', 1.234, 1234],
])('sends a fee in the minor unit of %s', (currency, typed, amount) => {
  const edited = open();
  edited.terms.fixedFee = { isOn: true, amount: typed, currency };
  expect(changeOf(open(), edited).terms).toEqual({ fixedFee: { amount, currency } });
});

it('resets a part that is switched off, and starts dates at today and a month on', () => {
  const edited = open();
  edited.terms.fixedFee.isOn = false;
  edited.terms.launchDates.isOn = true;
  expect(changeOf(open(), edited)).toEqual({
    terms: { launchDates: { from: '2027-01-31', to: '2027-02-28' } },
    reset: ['fixedFee'],
  });
});

it('sets a field in which the assets differ, even to the value that the form showed', () => {
  expect(changeOf(open(), { ...open(), unified: ['exclusivity'] }).terms).toEqual({ exclusivity: 'Exclusive' });
});

it('keeps my edits over the other party’s, and takes the rest of theirs', () => {
  const merged = mergeEdits(open(), open({ revenue: 10 }), open({ revenue: 30, termOfContractInMonths: 24 }));
  expect(merged.terms).toMatchObject({ revenue: 10, termOfContractInMonths: 24 });
});
