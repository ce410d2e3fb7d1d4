import { expect, test } from 'vitest';
import type { Schema } from '../../platform/api';
import { excludesPlatform } from './platforms';

const gaming: Schema<'Coverage'> = { name: 'Gaming', criteria: 'All' };

test.each<[string, Schema<'Coverage'>[], string, boolean]>([
  ['a license that names no platform', [], 'Instagram', false],
  ['a platform of the granted kind, however spelt', [gaming], ' nintendo SWITCH', false],
  ['a platform of another kind', [gaming], 'Instagram', true],
  ['a reported name that is unknown', [gaming], 'Arcade cabinet', false],
  ['a granted name that is unknown', [{ name: 'Our channels', criteria: 'All' }], 'Instagram', false],
  ['an exclusion under another spelling', [{ ...gaming, criteria: 'Excludes', values: ['PlayStation'] }], 'PS5', true],
  ['a list that leaves it out', [{ ...gaming, criteria: 'Includes', values: ['Steam'] }], 'Xbox', true],
  ['a list that names its kind', [{ ...gaming, criteria: 'Includes', values: ['Consoles'] }], 'Xbox', false],
])('%s', (_case, coverage, reported, isExcluded) => {
  expect(excludesPlatform(coverage, reported)).toBe(isExcluded);
});
