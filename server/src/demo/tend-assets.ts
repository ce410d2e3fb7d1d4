import { handlers } from '../handlers';
import { jobs } from '../jobs';
import { render } from './artwork/render';
import { assetIdOf, slugOf, type Listing } from './catalog/listing';
import { STUDIO_ASSETS } from './catalog/studio-assets';
import { actAs } from './open-accounts';
import { upload } from './requests';
import type { Moment } from './timeline';

const { orrery, planetrise, ringedGiant, longPlay } = STUDIO_ASSETS;

/** What the studio did to its assets after publishing them. */
export const tendAssets: Moment[] = [
  derive(planetrise, orrery),
  derive(ringedGiant, planetrise),
  repaint(planetrise, 3),
  archive(longPlay, 20),
];

function derive(child: Listing, parent: Listing): Moment {
  return {
    daysAgo: child.daysAgo - 1,
    async play(stage) {
      const body = { id: assetIdOf(child), parentAssetId: assetIdOf(parent) };
      await handlers.setAsset({ ...(await actAs(stage, 'studio')), body });
    },
  };
}

function repaint(listing: Listing, daysAgo: number): Moment {
  return {
    daysAgo,
    async play(stage) {
      const request = await actAs(stage, 'studio');
      const { id, media } = await handlers.getAsset({ ...request, path: { id: assetIdOf(listing) } });
      const { bytes, extension } = await render({ ...listing.artwork, seed: listing.artwork.seed + 1 });
      const newMedia = [{ path: await upload(request, `${slugOf(listing)}-repainted.${extension}`, bytes) }];
      await handlers.setAsset({ ...request, body: { id, newMedia, deleteMedia: media.map((file) => file.id) } });
      await jobs['assets.process'].run(stage, { assetId: id });
    },
  };
}

function archive(listing: Listing, daysAgo: number): Moment {
  return {
    daysAgo,
    async play(stage) {
      await handlers.archiveAsset({ ...(await actAs(stage, 'studio')), path: { id: assetIdOf(listing) } });
    },
  };
}
