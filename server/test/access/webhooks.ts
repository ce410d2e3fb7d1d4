import type { Cast } from './cast';
import { creators, type Expectation, members, outsiders, owners } from './expectations';

const admins = [...owners.admin, ...creators.admin, ...outsiders];
const input = { name: 'Matrix', url: 'https://hooks.invalid/licet', eventTypes: ['webhook.test' as const] };

/** Replaces the one before it, to stay under the account's limit. */
async function ownersWebhook({ owner }: Cast) {
  for (const { id } of (await owner.webhooks.list()).results) await owner.webhooks.delete(id);
  return { id: (await owner.webhooks.create(input)).webhook.id };
}

const onWebhook = (body?: object): Expectation => ({
  allowed: owners.admin,
  unseen: admins,
  call: async (cast) => ({ path: await ownersWebhook(cast), body }),
});

const onDelivery: Expectation = {
  ...onWebhook(),
  async call(cast) {
    const { id } = await ownersWebhook(cast);
    return { path: { id, deliveryId: (await cast.owner.webhooks.test(id)).id } };
  },
};

export const webhookExpectations: Record<string, Expectation> = {
  listAccountEvents: { allowed: members },
  listWebhooks: { allowed: admins },
  createWebhook: { allowed: admins, call: () => ({ body: input }) },
  getWebhook: onWebhook(),
  updateWebhook: onWebhook({ paused: true }),
  deleteWebhook: onWebhook(),
  rotateWebhookSecret: onWebhook({}),
  testWebhook: onWebhook(),
  retryWebhookDeliveries: onWebhook(),
  listWebhookDeliveries: onWebhook(),
  getWebhookDelivery: onDelivery,
  replayWebhookDelivery: onDelivery,
};
