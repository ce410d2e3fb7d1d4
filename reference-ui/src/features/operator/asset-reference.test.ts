import { expect, it } from 'vitest';
import { readAssetId } from './asset-reference';

it.each([' a_B-1 ', 'https://licet.test/assets/a_B-1', 'licet.test/assets/a_B-1/edit', '/assets/a_B-1?project=x#top'])(
  'finds the id in "%s"',
  (text) => expect(readAssetId(text)).toBe('a_B-1'),
);

it.each(['', 'Red Dragon', 'https://licet.test/projects/a_B-1'])('finds none in "%s"', (text) =>
  expect(readAssetId(text)).toBeUndefined(),
);
