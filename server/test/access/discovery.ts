import type { Cast } from './cast';
import { creators, type Expectation, members, outsiders, owners } from './expectations';

const asset = (cast: Cast) => ({ path: { id: cast.asset.id } });
const owner = (cast: Cast) => ({ path: { kind: 'owner', id: cast.owner.accountId } });

export const discoveryExpectations: Record<string, Expectation> = {
  likeAsset: { allowed: members, call: asset },
  unlikeAsset: { allowed: owners.all, unseen: members, call: ({ hidden }) => ({ path: { id: hidden.id } }) },
  listLikedAssets: { allowed: members },
  listFollowedAssets: { allowed: members },
  listPopularAssets: { allowed: members },
  listTrendingAssets: { allowed: members },
  listCommunities: { allowed: members },
  getCommunity: { allowed: members, call: owner },
  followCommunity: { allowed: [...creators.all, ...outsiders], conflicting: owners.all, call: owner },
  unfollowCommunity: { allowed: members, call: owner },
};
