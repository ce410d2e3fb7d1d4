import { expect, test } from 'vitest';
import { packagesAreInstalled } from './packages.mjs';
import { temporaryTree } from './temporary-tree';

const lock = (packages: object) => JSON.stringify({ packages });
const knex = (version: string) => ({ 'node_modules/knex': { version } });
const installed = { 'node_modules/.package-lock.json': lock(knex('3.0.0')), 'node_modules/knex/package.json': '{}' };

test('a fresh clone needs an install', () => {
  expect(packagesAreInstalled(temporaryTree({ 'package-lock.json': lock(knex('3.0.0')) }))).toBe(false);
});

test("another platform's optional package is not missed", () => {
  const wanted = lock({ '': {}, ...knex('3.0.0'), 'node_modules/fsevents': { version: '2.0.0', optional: true } });
  expect(packagesAreInstalled(temporaryTree({ ...installed, 'package-lock.json': wanted }))).toBe(true);
});

test('a changed lock file needs an install', () => {
  expect(packagesAreInstalled(temporaryTree({ ...installed, 'package-lock.json': lock(knex('3.1.0')) }))).toBe(false);
});

test('an install that left out the build tools needs another', () => {
  const wanted = lock({ ...knex('3.0.0'), 'node_modules/vite': { version: '8.0.0', dev: true } });
  expect(packagesAreInstalled(temporaryTree({ ...installed, 'package-lock.json': wanted }))).toBe(false);
});
