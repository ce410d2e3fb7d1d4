import { publish } from '../support/deals';
import { type Cast, perCast } from './cast';
import { creators, type Expectation, members, outsiders, owners, readers } from './expectations';

const onAsset = ({ asset }: Cast) => ({ path: { id: asset.id } });
const harmlessHold = { name: 'Elsewhere', useCases: ['Music'], exclusivity: 'Non-exclusive' as const };

async function aHold({ owner, asset }: Cast) {
  return { path: { id: asset.id, holdId: (await owner.holds.create(asset.id, harmlessHold)).id } };
}

// Of a Public asset and without a schedule, so that no other row sees more because of it.
async function anOffer({ owner, creator, asset }: Cast) {
  return { path: { id: (await owner.offers.create({ assetIds: [asset.id], recipient: creator.accountId })).id } };
}

async function aLink({ owner, asset }: Cast) {
  const { link = '' } = await owner.offers.create({ assetIds: [asset.id] });
  return { body: { token: new URL(link).searchParams.get('token') } };
}

const derivativeOf = perCast(({ server, creator, asset }) =>
  publish(server, creator, { visibility: 'Private', parentAssetId: asset.id }),
);

/** The creator's Private child of the licensed asset, with no request that stands. */
async function unasked(cast: Cast) {
  const { owner, creator } = cast;
  const derivative = await derivativeOf(cast);
  const { approval } = await creator.derivatives.getDerivation(derivative.id);
  if (approval?.status === 'Requested') await creator.derivatives.withdraw(approval.id, {});
  if (approval?.status === 'Approved') await owner.derivatives.withdraw(approval.id, {});
  return derivative.id;
}

const aRequest = async (cast: Cast) => (await cast.creator.derivatives.request({ assetId: await unasked(cast) })).id;

const withBody = (build: (cast: Cast) => Promise<object>, body: object) => async (cast: Cast) => ({
  ...(await build(cast)),
  body,
});

export const grantExpectations: Record<string, Expectation> = {
  listAssetAvailability: { allowed: members, call: onAsset },
  listHolds: { allowed: owners.readers, call: onAsset },
  createHold: { allowed: owners.managers, call: (cast) => ({ ...onAsset(cast), body: harmlessHold }) },
  updateHold: { allowed: owners.managers, call: withBody(aHold, harmlessHold) },
  releaseHold: { allowed: owners.managers, call: aHold },

  listOffers: { allowed: readers },
  createOffer: { allowed: owners.managers, call: ({ asset }) => ({ body: { assetIds: [asset.id] } }) },
  lookupOffer: { allowed: readers, call: aLink },
  claimOffer: { allowed: [...creators.managers, ...outsiders], call: aLink },
  getOffer: { allowed: [...owners.readers, ...creators.readers], unseen: outsiders, call: anOffer },
  declineOffer: { allowed: creators.managers, unseen: outsiders, call: withBody(anOffer, {}) },
  withdrawOffer: { allowed: owners.managers, unseen: outsiders, call: withBody(anOffer, {}) },

  getDerivation: { allowed: owners.readers, call: onAsset },
  listDerivativeApprovals: { allowed: readers },
  requestDerivativeApproval: {
    allowed: creators.managers,
    unseen: [...owners.managers, ...outsiders],
    call: async (cast) => ({ body: { assetId: await unasked(cast) } }),
  },
  reviewDerivative: {
    allowed: owners.managers,
    unseen: outsiders,
    call: async (cast) => ({ path: { id: await aRequest(cast) }, body: { outcome: 'Approved' } }),
  },
  withdrawDerivativeApproval: {
    allowed: creators.managers,
    conflicting: owners.managers,
    unseen: outsiders,
    call: async (cast) => ({ path: { id: await aRequest(cast) }, body: {} }),
  },
};
