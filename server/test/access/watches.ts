import { randomUUID } from 'node:crypto';
import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners, readers } from './expectations';

const managers = [...owners.managers, ...creators.managers, ...outsiders];
const url = 'https://gallery.invalid/';

/** This server has matching off, so the watch is written by hand. */
async function watched({ server, asset }: Cast) {
  const id = randomUUID();
  const now = Date.now();
  const watch = { id, owner_id: asset.owner.id, url, url_key: id, frequency: 'daily' as const };
  await server.services.db('watches').insert({ ...watch, next_check_at: now, created_at: now });
  return { path: { id } };
}

export const watchExpectations: Record<string, Expectation> = {
  listWatches: { allowed: readers },
  // Whoever passes the rules is told that matching is off.
  createWatch: { allowed: [], conflicting: managers, call: () => ({ body: { url } }) },
  checkWatch: {
    allowed: [],
    conflicting: owners.managers,
    unseen: [...creators.managers, ...outsiders],
    call: watched,
  },
  getWatch: { allowed: owners.readers, unseen: readers, call: watched },
  updateWatch: {
    allowed: owners.managers,
    unseen: managers,
    call: async (cast) => ({ ...(await watched(cast)), body: { paused: true } }),
  },
  deleteWatch: { allowed: owners.managers, unseen: managers, call: watched },
};
