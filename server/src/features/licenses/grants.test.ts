import { expect, test } from 'vitest';
import { defaultTerms } from '../assets/asset-terms';
import { type Scope, scopesConflict } from './grants';

const exclusive = (rest: Partial<Scope> = {}): Scope => ({ ...defaultTerms, exclusivity: 'Exclusive', ...rest });
const on = (name: string) => exclusive({ platforms: [{ name, criteria: 'All' }] });
const within = (criteria: 'Includes' | 'Excludes', ...values: string[]) =>
  exclusive({ territories: [{ name: 'Region', criteria, values }] });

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
  expect([scopesConflict(one, other), scopesConflict(other, one)]).toEqual([conflict, conflict]);
});
