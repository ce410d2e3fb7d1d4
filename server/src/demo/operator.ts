import { anonymous } from '../access/actor';
import { handlers } from '../handlers';
import type { Schema } from '../platform/api';
import { actAs } from './open-accounts';
import { requestBy, type Stage } from './requests';
import type { Moment } from './timeline';

const EVERY_FLAG_ON: Schema<'Flags'> = {
  feature_projects: true,
  asset_types: ['Image', 'Audio', 'Video', 'Model', 'Character', 'Item', 'Dataset'],
  asset_properties: true,
  view_properties: true,
  default_ip_owner: null,
  feature_atomization_notifications: true,
};

const WAITING = [
  { daysAgo: 12, email: 'hello@lanternworks.test' },
  { daysAgo: 6, email: 'rights@saltmarsh-pictures.test' },
  { daysAgo: 2, email: 'team@pocketorbit.test' },
];

async function turnFlagsOn(stage: Stage): Promise<void> {
  await handlers.updateFlags({ ...(await actAs(stage, 'operator')), body: EVERY_FLAG_ON });
}

export const runThePlatform: Moment[] = [
  { daysAgo: 309, play: turnFlagsOn },
  ...WAITING.map(({ daysAgo, email }) => ({
    daysAgo,
    async play(stage: Stage): Promise<void> {
      await handlers.joinWaitlist({ ...requestBy(stage, anonymous), body: { email } });
    },
  })),
];
