import { handlers } from '../handlers';
import { jobs } from '../jobs';
import { render } from './artwork/render';
import { assetIdOf, slugOf, type Listing } from './catalog/listing';
import type { Licensor } from './catalog/story';
import { actAs } from './open-accounts';
import { upload } from './requests';
import type { Moment } from './timeline';

export function publishAssets(owner: Licensor, listings: Listing[]): Promise<Moment[]> {
  return Promise.all(
    listings.map(async (listing, index): Promise<Moment> => {
      const { title, description, labels, terms, daysAgo, visibility = 'Public' } = listing;
      const externalId = owner === 'studio' ? `ART-${String(index + 1).padStart(4, '0')}` : undefined;
      const { bytes, extension } = await render(listing.artwork);
      return {
        daysAgo,
        play: async (stage) => {
          const request = await actAs(stage, owner);
          const newMedia = [{ path: await upload(request, `${slugOf(listing)}.${extension}`, bytes) }];
          const { id } = await handlers.setAsset({
            ...request,
            body: {
              id: assetIdOf(listing),
              externalId,
              type: 'Image',
              title,
              description,
              labels,
              terms,
              visibility,
              newMedia,
            },
          });
          // Only this job is run, not a worker: the ledger's jobs must not reach the chain before the demo commits.
          await jobs['assets.process'].run(stage, { assetId: id });
        },
      };
    }),
  );
}
