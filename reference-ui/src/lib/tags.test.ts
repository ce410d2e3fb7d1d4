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

test('what reads as one character counts as one, however it is encoded', () => {
  expect(addTags([], '👨‍👩‍👧‍👦, น้ำ', 2).tooLong).toEqual([]);
  expect(addTags(['caf\u00e9'], 'cafe\u0301', 20).duplicates).toHaveLength(1);
});
