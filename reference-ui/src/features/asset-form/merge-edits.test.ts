import { expect, test } from 'vitest';
import { newAssetValues } from './form-values';
import { mergeEdits } from './merge-edits';

test('my changes hold, and theirs fill the fields that I left alone', () => {
  const base = { ...newAssetValues('Image'), labels: ['fox', 'snow'] };
  const mine = { ...base, title: 'Mine', labels: [], terms: { ...base.terms, credit: 'Mine' } };
  const theirs = { ...base, title: 'Theirs', description: 'Theirs', terms: { ...base.terms, revenue: 40 } };
  expect(mergeEdits(base, mine, theirs)).toMatchObject({
    title: 'Mine',
    description: 'Theirs',
    labels: [],
    terms: { credit: 'Mine', revenue: 40 },
  });
});
