import { keepScores } from '../features/discovery/keep-scores';
import { handlers } from '../handlers';
import type { Schema } from '../platform/api';
import { createCursors, deliverEvents, stampEvents } from '../platform/events/relay';
import type { AccountName } from './catalog/accounts';
import { ARTIST_ASSETS as artist } from './catalog/artist-assets';
import { assetIdOf, type Listing } from './catalog/listing';
import { STUDIO_ASSETS as studio } from './catalog/studio-assets';
import { actAs } from './open-accounts';
import type { Stage } from './requests';
import type { Moment } from './timeline';

/** Older work has gathered the most likes and newer work the latest, so Popular and Trending differ. */
const LIKES: [listing: Listing, daysAgo: number, fans: AccountName[]][] = [
  [artist.lastLighthouse, 240, ['studio', 'creator', 'indie', 'arcade', 'manager', 'uploader', 'viewer']],
  [studio.owl, 210, ['artist', 'creator', 'indie', 'arcade', 'operator']],
  [artist.panda, 150, ['studio', 'indie', 'arcade', 'manager', 'uploader']],
  [studio.spaceCat, 90, ['artist', 'creator', 'indie', 'arcade']],
  [studio.tiger, 35, ['artist', 'arcade', 'operator']],
  [artist.lunaMoth, 20, ['studio', 'creator', 'uploader']],
  [studio.ringedGiant, 10, ['artist', 'indie']],
  [artist.balloonFestival, 4, ['indie', 'manager']],
  [studio.fox, 2, ['artist', 'creator', 'arcade']],
  [artist.koiPond, 1, ['studio', 'creator', 'indie', 'viewer']],
  [studio.northernLights, 1, ['artist', 'indie']],
];

const FOLLOWS: [fan: AccountName, daysAgo: number, kind: Schema<'CommunityKind'>, search: string][] = [
  ['creator', 200, 'owner', 'Northlight'],
  ['studio', 140, 'owner', 'Paper Heron'],
  ['artist', 120, 'owner', 'Northlight'],
  ['indie', 80, 'owner', 'Northlight'],
  ['indie', 45, 'owner', 'Paper Heron'],
  ['creator', 1, 'property', ''],
];

export const likesAndFollows: Moment[] = [
  ...LIKES.map(([listing, daysAgo, fans]): Moment => ({
    daysAgo,
    async play(stage) {
      for (const fan of fans)
        await handlers.likeAsset({ ...(await actAs(stage, fan)), path: { id: assetIdOf(listing) } });
    },
  })),
  ...FOLLOWS.map(([fan, daysAgo, kind, search]): Moment => ({
    daysAgo,
    async play(stage) {
      const request = await actAs(stage, fan);
      const { results } = await handlers.listCommunities({ ...request, query: { kind, search, count: 1 } });
      for (const { id } of results) await handlers.followCommunity({ ...request, path: { kind, id } });
    },
  })),
];

/** So that Popular and Trending are full as soon as the server is ready. */
export async function scoreHistory(stage: Stage): Promise<void> {
  await createCursors(stage, [keepScores]);
  let isBehind = true;
  while (isBehind) isBehind = (await stampEvents(stage)) || (await deliverEvents(stage, [keepScores]));
}
