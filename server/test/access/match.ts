import { publish } from '../support/deals';
import type { Cast } from './cast';
import { type Expectation, members } from './expectations';

/** This server has matching off, so the flag is written by hand. */
async function flagged({ server, asset, owner }: Cast) {
  const { db } = server.services;
  const id = 'a-flag';
  if (!(await db('flagged_uploads').where({ id }).first())) {
    const copy = await publish(server, owner, { visibility: 'Private' });
    await db('flagged_uploads').insert({
      id,
      asset_id: copy.id,
      media_id: copy.media[0].id,
      original_asset_id: asset.id,
      original_media_id: asset.media[0].id,
      likeness: JSON.stringify({ score: 1, basis: 'identical' }),
      created_at: Date.now(),
    });
  }
  return { path: { id } };
}

export const matchExpectations: Record<string, Expectation> = {
  // Whoever passes the gate is told that matching is off.
  matchAssets: { allowed: [], conflicting: members, call: () => ({ body: { path: 'uploads/none' } }) },
  listFlaggedUploads: { allowed: ['operator'] },
  dismissFlaggedUpload: { allowed: ['operator'], call: flagged },
  reopenFlaggedUpload: { allowed: ['operator'], call: flagged },
};
