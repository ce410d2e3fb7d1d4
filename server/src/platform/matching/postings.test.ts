import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Postings } from './postings';

// Few keys, on the borders of shards and buckets, so that entries meet.
const KEYS = [0, 1, 15, 16, 0x7ff, 0x800, 0xfff, 0x1000, 0x1010, 0xfff000, 0xffffff];
const step = fc.oneof(
  { weight: 6, arbitrary: fc.record({ add: fc.array(fc.constantFrom(...KEYS), { maxLength: 12 }) }) },
  fc.record({ dropEvery: fc.integer({ min: 2, max: 4 }) }),
  fc.constant('reload' as const),
);

test('after any additions, sweeps and reloads, a key gives exactly its entries', () => {
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      let postings = new Postings(2);
      let model: { key: number; value: number }[] = [];
      let value = 0;
      for (const next of steps) {
        if (next === 'reload') {
          const parts = [...postings.save()].values();
          postings = new Postings(2);
          postings.load(() => parts.next().value!.slice().buffer);
        } else if ('add' in next) {
          for (const key of next.add) {
            postings.add(key, Uint32Array.of(0xfffff, ++value));
            model.push({ key, value });
          }
        } else {
          postings.keep((words, at) => words[at + 1] % next.dropEvery > 0);
          model = model.filter((entry) => entry.value % next.dropEvery > 0);
        }
        for (const key of KEYS) {
          const { words, start, end } = postings.find(key);
          const values = [...words.subarray(start, end)].filter((_, at) => at % 2 === 1);
          expect(values).toEqual(model.filter((entry) => entry.key === key).map((entry) => entry.value));
        }
      }
    }),
    { seed: 8, numRuns: 40 },
  );
});
