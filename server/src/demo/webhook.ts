import { Readable } from 'node:stream';
import type { Outbound } from '../adapters/outbound/outbound';
import { handlers } from '../handlers';
import type { Schema } from '../platform/api';
import { actAs } from './open-accounts';
import type { Moment } from './timeline';

/** Plays the studio's server, so that the log has an answer to show. */
const pretendToSend: Outbound['fetch'] = ({ url }) =>
  Promise.resolve({
    url,
    status: 200,
    headers: { 'content-type': 'application/json' },
    body: Readable.from([Buffer.from('{"received":true}')]),
    discard: () => undefined,
  });

/** It is paused, and a name under `.invalid` is never looked up, so not even resuming it reaches another machine. */
export const pausedWebhook: Moment = {
  daysAgo: 14,
  async play(stage) {
    const admin = await actAs({ ...stage, outbound: { ...stage.outbound, fetch: pretendToSend } }, 'studio');
    const body: Schema<'NewWebhook'> = {
      name: 'Rights database',
      url: 'https://rights.northlight.invalid/licet',
      eventTypes: ['license.created', 'license.link_added', 'license.reviewed', 'license.revoked', 'license.expired'],
    };
    const path = { id: (await handlers.createWebhook({ ...admin, body })).webhook.id };
    await handlers.testWebhook({ ...admin, path });
    await handlers.updateWebhook({ ...admin, path, body: { paused: true } });
  },
};
