import { expect, test } from 'vitest';
import { ASSET_SORTS, findAssets } from './find-assets';

const assets = [
  { title: 'Night Café', description: '', createdAt: '2027-01-02T00:00:00.000Z' },
  { title: 'alpine pass', description: '夜景 in snow', createdAt: '2027-01-01T00:00:00.000Z' },
  { title: 'Zebra', description: 'Stripes', createdAt: '2027-01-03T00:00:00.000Z' },
];
const [newest, , byTitle] = ASSET_SORTS;

test.each([
  [' , ', ['Zebra', 'Night Café', 'alpine pass']],
  ['CAFE', ['Night Café']],
  ['夜景,stripes', ['Zebra', 'alpine pass']],
  ['.*', []],
])('any word of "%s" finds an asset', (search, titles) => {
  expect(findAssets(assets, search, newest).map(({ title }) => title)).toEqual(titles);
});

test('titles sort without regard to case', () => {
  expect(findAssets(assets, '', byTitle).map(({ title }) => title)).toEqual(['alpine pass', 'Night Café', 'Zebra']);
});
