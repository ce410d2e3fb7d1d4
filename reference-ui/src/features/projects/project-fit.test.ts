import type { LicenseStatus } from '@licet/sdk';
import { expect, test } from 'vitest';
import { combinedShare, fits } from './project-fit';

const asset = { id: 'lantern', owner: { id: 'studio' }, terms: { useCases: ['Games'], revenue: 20 } };
const project = { useCase: 'Games', owner: { id: 'creator' }, assets: [] };
const license = (id: string, revenue: number, status: LicenseStatus = 'Tentative') => ({
  status,
  negotiated: [],
  licensor: { id },
  terms: { revenue },
});

test("a project fits if the asset allows its use case, it lacks the asset, and it is not the owner's", () => {
  expect(fits(project, asset)).toBe(true);
  expect(fits({ ...project, useCase: 'Music' }, asset)).toBe(false);
  expect(fits({ ...project, assets: [{ assetId: 'lantern' }] }, asset)).toBe(false);
  expect(fits({ ...project, owner: { id: 'studio' } }, asset)).toBe(false);
});

test('a licensor counts once, at its highest share', () => {
  expect(combinedShare([license('studio', 10), license('artist', 15)], asset)).toBe(35);
  expect(combinedShare([license('studio', 30)], asset)).toBe(30);
});

test('an added asset does not raise a share that was negotiated', () => {
  expect(combinedShare([{ ...license('studio', 12), negotiated: ['revenue'] }, license('artist', 5)], asset)).toBe(17);
});

test('an ended license has no share', () => {
  expect(combinedShare([license('studio', 40, 'Revoked')], asset)).toBe(20);
});

test('decimal shares add up exactly', () => {
  expect(combinedShare([license('studio', 0.1), license('artist', 0.2)])).toBe(0.3);
});
