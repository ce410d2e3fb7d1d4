import { handlers } from '../handlers';
import { jobs } from '../jobs';
import { addMonths, iso, isoDate } from '../platform/clock';
import { render } from './artwork/render';
import { ACCOUNTS } from './catalog/accounts';
import { ARTIST_ASSETS } from './catalog/artist-assets';
import { assetIdOf } from './catalog/listing';
import { STUDIO_ASSETS } from './catalog/studio-assets';
import { actAs } from './open-accounts';
import { upload } from './requests';
import type { Moment } from './timeline';

const { fox, frog, alpinePass } = STUDIO_ASSETS;

const holdTheFox: Moment = {
  daysAgo: 3,
  async play(stage) {
    await handlers.createHold({
      ...(await actAs(stage, 'studio')),
      path: { id: assetIdOf(fox) },
      body: {
        name: 'Plush toys for East Asia',
        useCases: ['Merchandise'],
        territories: [{ name: 'Worldwide', criteria: 'Includes', values: ['JP', 'KR', 'TW'] }],
        endsOn: isoDate(addMonths(stage.clock.now(), 24)),
      },
    });
  },
};

const offerTheFern: Moment = {
  daysAgo: 5,
  async play(stage) {
    await handlers.createOffer({
      ...(await actAs(stage, 'artist')),
      body: {
        assetIds: [assetIdOf(ARTIST_ASSETS.fernCyanotype)],
        recipient: ACCOUNTS.indie.username,
        message: 'Nobody has seen this one yet. It would make fine endpapers for your next book.',
        expiresAt: iso(addMonths(stage.clock.now(), 3)),
        terms: { revenue: 22, termOfContractInMonths: 24 },
      },
    });
  },
};

const offerTheFrog: Moment = {
  daysAgo: 6,
  async play(stage) {
    const body = { assetIds: [assetIdOf(frog)], message: 'A first look at our next series.' };
    await handlers.createOffer({ ...(await actAs(stage, 'studio')), body });
  },
};

const deriveFromThePass: Moment = {
  daysAgo: 1,
  async play(stage) {
    const request = await actAs(stage, 'indie');
    const { bytes, extension } = await render({ ...alpinePass.artwork, seed: alpinePass.artwork.seed + 7 });
    const { id } = await handlers.setAsset({
      ...request,
      body: {
        id: 'demo-beyond-the-pass',
        type: 'Image',
        title: 'Beyond the Pass',
        description: 'The next valley over, drawn for Slow Mornings after Alpine Pass.',
        parentAssetId: assetIdOf(alpinePass),
        newMedia: [{ path: await upload(request, `beyond-the-pass.${extension}`, bytes) }],
        terms: { useCases: ['Games', 'Wallpapers'] },
      },
    });
    await jobs['assets.process'].run(stage, { assetId: id });
    const body = { assetId: id, message: 'People keep asking for this scene as a wallpaper. May we list it?' };
    await handlers.requestDerivativeApproval({ ...request, body });
  },
};

/** A hold, two offers and a derivative. None stands in the way of licensing a Public asset for Games. */
export const privateDeals: Moment[] = [holdTheFox, offerTheFern, offerTheFrog, deriveFromThePass];
