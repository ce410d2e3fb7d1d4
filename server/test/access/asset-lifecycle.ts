import { publish } from '../support/deals';
import type { Cast } from './cast';
import { creators, type Expectation, outsiders, owners } from './expectations';

const byOwner = { allowed: owners.uploaders, unseen: [...creators.uploaders, ...outsiders] };
const spares = new WeakMap<Cast, string>();

/** One Private asset for these rows alone, put into the state that the call starts from. */
async function spare(
  cast: Cast,
  { archived_at = null, suspended_at = null }: { archived_at?: number | null; suspended_at?: number | null },
) {
  const id = spares.get(cast) ?? (await publish(cast.server, cast.owner, { visibility: 'Private' })).id;
  spares.set(cast, id);
  await cast.server.services.db('assets').where({ id }).update({ archived_at, suspended_at });
  return id;
}

export const lifecycleExpectations: Record<string, Expectation> = {
  editAssets: { ...byOwner, call: ({ hidden }) => ({ body: { ids: [hidden.id], addLabels: ['bulk'] } }) },
  archiveAsset: { ...byOwner, call: async (cast) => ({ path: { id: await spare(cast, {}) } }) },
  restoreAsset: { ...byOwner, call: async (cast) => ({ path: { id: await spare(cast, { archived_at: 1 }) } }) },
  listAssetRecords: { allowed: owners.all, call: ({ asset }) => ({ path: { id: asset.id } }) },
  listAssetVersions: { allowed: owners.all, call: ({ asset }) => ({ path: { id: asset.id } }) },
  getAssetLineage: {
    allowed: owners.all,
    unseen: [...creators.all, ...outsiders],
    call: ({ hidden }) => ({ path: { id: hidden.id } }),
  },
  listSuspendedAssets: { allowed: ['operator'] },
  suspendAsset: {
    allowed: ['operator'],
    call: async (cast) => ({ path: { assetId: await spare(cast, {}) }, body: { reason: 'A complaint' } }),
  },
  reinstateAsset: {
    allowed: ['operator'],
    call: async (cast) => ({ path: { assetId: await spare(cast, { suspended_at: 1 }) } }),
  },
};
