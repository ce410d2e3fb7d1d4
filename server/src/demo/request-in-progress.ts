import { handlers } from '../handlers';
import { assetIdOf } from './catalog/listing';
import { STUDIO_ASSETS } from './catalog/studio-assets';
import { actAs } from './open-accounts';
import type { Moment } from './timeline';

/** Made in the wizard, which resumes it at the contract. */
export const requestInProgress: Moment = {
  daysAgo: 3,
  async play(stage) {
    const indie = await actAs(stage, 'indie');
    const { id } = await handlers.createLicenseRequest({
      ...indie,
      body: {
        assets: [{ id: assetIdOf(STUDIO_ASSETS.owl) }],
        useCase: 'Games',
        description: 'A word game for the last ten minutes of the day. The owl sets the riddles.',
        licenseeAgreedToTac: true,
      },
    });
    const submission = { link: 'https://example.com/night-riddles/demo', details: 'The first five riddles.' };
    await handlers.saveMilestone({ ...indie, path: { id, milestoneId: 'proto' }, body: { milestone: { submission } } });
  },
};
