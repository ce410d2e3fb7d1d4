import { expect, test } from 'vitest';
import { addTags } from './tags';

test('tags are trimmed and empty ones ignored', () => {
  expect(addTags([], ' 🐉 ,, 🦊', 20).tags).toEqual(['🐉', '🦊']);
});

test('a tag in another case is a duplicate', () => {
  expect(addTags(['Fox'], 'fox', 20)).toEqual({ tags: ['Fox'], duplicates: ['fox'], tooLong: [] });
});

test('a long tag is handed back, not cut', () => {
  expect(addTags([], 'landscape, sea', 5)).toEqual({ tags: ['sea'], duplicates: [], tooLong: ['landscape'] });
});
