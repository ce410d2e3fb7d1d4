import { expect, test } from 'vitest';
import { temporaryTree } from '../lib/temporary-tree';
import { compareFolders } from './generated.mjs';

test('changed, missing and extra files are each named, and nothing outside the folders is', () => {
  const fresh = temporaryTree({ 'gen/same.ts': 'a', 'gen/edited.ts': 'b', 'gen/deep/lost.ts': 'c' });
  const committed = temporaryTree({ 'gen/same.ts': 'a', 'gen/edited.ts': 'B', 'gen/old.ts': 'd', 'src/own.ts': 'e' });

  expect(compareFolders(fresh, committed, ['gen'])).toEqual([
    'changed: gen/edited.ts',
    'missing: gen/deep/lost.ts',
    'extra: gen/old.ts',
  ]);
});
