import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { fromRoot } from '../../lib/paths.mjs';
import { findBreaks } from './breaks.mjs';
import { readSurface } from './surface.mjs';

const present = readSurface();

it('keeps all that the released SDK offers', () => {
  expect(findBreaks(JSON.parse(readFileSync(fromRoot('baseline/sdk.json'), 'utf8')), present)).toEqual([]);
});

it('reads exports, methods, hooks and members from the source', () => {
  const { '.': main, './react': react, './trace': trace } = present;
  expect(main.values).toEqual(expect.arrayContaining(['createLicet', 'LicetError', 'Phase']));
  expect([main.types.includes('License'), main.values.includes('License')]).toEqual([true, false]);
  expect(main.calls['licet.licenses.review']).toEqual(['id', 'body', 'options?']);
  expect(main.calls['licet.files.download']).toEqual(['link', 'path', 'options?']);
  expect(main.inputs.ClientOptions).toEqual(expect.arrayContaining(['baseUrl', 'token?']));
  expect(main.results.AssetNotPublishedError).toEqual(expect.arrayContaining(['extends LicetError', 'asset', 'code']));
  expect(react.inputs['useReviewLicense variables']).toEqual(['data', 'id']);
  expect(trace.calls['trace.report']).toEqual(['events', 'options?']);
  expect(trace.results.GrantFault).toContain("'expired'");
});

const released = {
  values: ['createLicet', 'Phase'],
  types: ['Phase'],
  calls: { 'licet.licenses.addAsset': ['id', 'assetId', 'options?'] },
  inputs: { ClientOptions: ['baseUrl', 'token?'] },
  results: { SavedFile: ['path', 'note?'] },
};
const breaksAfter = (change: object) => findBreaks({ '.': released }, { '.': { ...released, ...change } });
const parameters = (...names: string[]) => ({ calls: { 'licet.licenses.addAsset': names } });
const options = (...names: string[]) => ({ inputs: { ClientOptions: names } });
const result = (...names: string[]) => ({ results: { SavedFile: names } });

it.each([
  [{ values: ['Phase'] }, 'createLicet was removed'],
  [{ values: ['createLicet'] }, 'Phase was removed'],
  [{ types: [] }, 'Phase was removed'],
  [{ calls: {} }, 'licet.licenses.addAsset was removed'],
  [parameters('id', 'assetId'), 'licet.licenses.addAsset: options was removed'],
  [parameters('assetId', 'id', 'options?'), 'licet.licenses.addAsset: id was moved'],
  [parameters('id', 'assetId', 'params?', 'options?'), 'licet.licenses.addAsset: options was moved'],
  [parameters('id', 'assetId', 'options'), 'licet.licenses.addAsset: options became required'],
  [parameters('id', 'assetId', 'options?', 'more'), 'licet.licenses.addAsset: more became required'],
  [options('baseUrl'), 'ClientOptions: token was removed'],
  [options('baseUrl', 'token'), 'ClientOptions: token became required'],
  [options('baseUrl', 'token?', 'region'), 'ClientOptions: region became required'],
  [result('note?'), 'SavedFile: path was removed'],
  [result('path?', 'note?'), 'SavedFile: path became optional'],
])('names the break in %j', (change, fault) => {
  expect(breaksAfter(change)).toContain(`.: ${fault}`);
});

it('names an entry point that is gone', () => {
  expect(findBreaks({ './trace': released }, { '.': released })).toEqual(['./trace: the entry point was removed']);
});

it.each([
  { values: [...released.values, 'verifyWebhook'], types: [...released.types, 'License'] },
  { calls: { ...released.calls, 'licet.licenses.get': ['id'] } },
  parameters('id', 'assetId?', 'options?', 'more?'),
  options('baseUrl?', 'token?', 'region?'),
  result('path', 'note', 'sha256'),
])('lets the addition %j pass', (change) => {
  expect(breaksAfter(change)).toEqual([]);
});
