import { expect, test } from 'vitest';
import { Ballot, poseOf } from './votes';

const pose = (turn: number, sigma = 4) => poseOf({ x: 0, y: 0, sigma, turn });

test('hits count together only if they agree on a rotation and a scale, and once for each feature', () => {
  const ballot = new Ballot();
  ballot.open(4);
  for (const [step, turn] of [0, 0.25, 0.5, 0.75].entries()) {
    ballot.cast(0, pose(turn), pose(turn + 0.9), 1);
    ballot.cast(0, pose(turn), pose(turn + 0.9), 1);
    ballot.cast(1, pose(turn), pose(0), 1.5);
    ballot.cast(3, pose(turn), pose(turn, 4 ** step), 2.5);
    expect(ballot.reach).toBe(3);
    ballot.endFeature(0.5);
  }
  expect(ballot.tally(10)).toEqual([
    { slot: 0, votes: 2 },
    { slot: 3, votes: 1.25 },
    { slot: 1, votes: 0.75 },
  ]);
});

test('the best of many pictures are kept wherever they lie, and nothing of an earlier search', () => {
  const ballot = new Ballot();
  for (const count of [1000, 30]) {
    const weights = Array.from({ length: count }, (_, slot) => 1 + ((slot * 377) % count));
    ballot.open(count);
    for (const [slot, weight] of weights.entries()) ballot.cast(slot, pose(0), pose(0), weight);
    ballot.endFeature(1);
    const best = [count, count - 1, count - 2].map((votes) => ({ slot: weights.indexOf(votes), votes }));
    expect(ballot.tally(3)).toEqual(best);
  }
});
