import { handlers } from '../handlers';
import { actAs } from './open-accounts';
import type { Moment } from './timeline';

/** Like the demo's webhook, it is paused and has a name that is never looked up. */
export const pausedWatch: Moment = {
  daysAgo: 9,
  async play(stage) {
    if (!stage.matcher) return;
    const admin = await actAs(stage, 'studio');
    const { id } = await handlers.createWatch({ ...admin, body: { url: 'https://poster-shop.invalid/feed.xml' } });
    await handlers.updateWatch({ ...admin, path: { id }, body: { paused: true } });
  },
};
