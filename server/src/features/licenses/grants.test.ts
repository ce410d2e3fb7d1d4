import { expect, test } from 'vitest';
import { defaultTerms } from '../assets/asset-terms';
import { grantsConflict, periodOf, type Scope } from './grants';

const exclusive = (rest: Partial<Scope> = {}): Scope => ({ ...defaultTerms, exclusivity: 'Exclusive', ...rest });
const on = (name: string) => exclusive({ platforms: [{ name, criteria: 'All' }] });
const within = (criteria: 'Includes' | 'Excludes', ...values: string[]) =>
  exclusive({ territories: [{ name: 'Region', criteria, values }] });

const grant = (scope: Scope, useCases = ['Games'], period = periodOf('2027-01-01')) => ({
  assetId: 'a',
  useCases,
  scope,
  ...period,
});

test.each([
  ['two non-exclusive grants', defaultTerms, defaultTerms, false],
  ['an exclusive and a non-exclusive grant on the default platforms', exclusive(), defaultTerms, true],
  ['a named platform and the default, which is all of them', on('Gaming'), exclusive(), true],
  ['one platform in two spellings', on('Gaming'), on('gaming'), true],
  ['different platforms', on('Gaming'), on('App Stores'), false],
  ['different countries', within('Includes', 'US'), within('Includes', 'JP'), false],
  ['a country and the rest of the world', within('Includes', 'US'), within('Excludes', 'US'), false],
  ['a country and a region that holds it', within('Includes', 'US', 'CA'), within('Excludes', 'US'), true],
])('%s', (_, one, other, conflict) => {
  expect([grantsConflict(grant(one), grant(other)), grantsConflict(grant(other), grant(one))]).toEqual([
    conflict,
    conflict,
  ]);
});

test.each([
  ['another use case', ['Apps'], '2027-01-01', false],
  ['every use case', [], '2027-01-01', true],
  ['its last day', ['Games'], '2027-03-01', true],
  ['the day after', ['Games'], '2027-03-02', false],
])('an exclusive grant and one for %s', (_, useCases, startsOn, conflict) => {
  const held = grant(exclusive(), ['Games'], periodOf('2027-01-01', '2027-03-01'));
  expect(grantsConflict(held, grant(defaultTerms, useCases, periodOf(startsOn)))).toBe(conflict);
});
