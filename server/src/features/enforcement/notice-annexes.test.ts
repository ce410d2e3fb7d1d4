import { expect, test } from 'vitest';
import { evidenceBlocks } from './notice-annexes';
import { asText } from './notice-blocks';

test('a notice gives times as a player shows them, and never rounds a score up to that of the same file', () => {
  const likeness = { basis: 'video', originalStartSeconds: 3302, copyStartSeconds: 0, durationSeconds: 14.5 };
  const work = { asset: { id: 'film', title: 'Film' }, found: { likeness, confidenceScore: 0.999 } };
  const text = asText(evidenceBlocks([work], { originals: new Map() }));
  expect(text).toContain('alike for 0:00:15, from 0:00:00 of the copy and 0:55:02 of the work');
  expect(text).toContain('a score of 0.999 out of 1');
});
