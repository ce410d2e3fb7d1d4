import { randomUUID } from 'node:crypto';
import { creators, type Expectation, outsiders, owners, readers } from './expectations';

const managers = [...owners.managers, ...creators.managers, ...outsiders];
const input = () => ({ url: `https://gallery.invalid/${randomUUID()}` });

const onWatch = (allowed: Expectation['allowed'], unseen: Expectation['unseen'], body?: object): Expectation => ({
  allowed,
  unseen,
  call: async ({ owner }) => ({ path: { id: (await owner.watches.create(input())).id }, body }),
});

export const watchExpectations: Record<string, Expectation> = {
  listWatches: { allowed: readers },
  createWatch: { allowed: managers, call: () => ({ body: input() }) },
  getWatch: onWatch(owners.readers, readers),
  updateWatch: onWatch(owners.managers, managers, { paused: true }),
  checkWatch: onWatch(owners.managers, managers),
  deleteWatch: onWatch(owners.managers, managers),
};
