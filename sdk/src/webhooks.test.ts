import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { verifyWebhook, WebhookVerificationError } from './webhooks';

const secret = `whsec_${btoa('a secret of thirty-two characters')}`;
const event = { id: 'evt_1', type: 'project.created', data: { name: 'Été 夏' } };
const body = JSON.stringify(event);

function signed(secondsAgo = 0) {
  const timestamp = Math.floor(Date.now() / 1000) - secondsAgo;
  const signature = new Webhook(secret).sign(event.id, new Date(timestamp * 1000), body);
  return { 'webhook-id': event.id, 'webhook-timestamp': String(timestamp), 'webhook-signature': signature };
}

test('accepts what the reference library signs, in any form of body and headers', async () => {
  const headers = signed();
  const among = { ...headers, 'webhook-signature': `v1a,AAAA v1,??? v1,AAAA ${headers['webhook-signature']}` };
  for (const request of [
    { body, headers },
    { body: Buffer.from(body), headers: new Headers(headers) },
    { body: await new Blob([body]).arrayBuffer(), headers: among },
  ]) {
    expect(await verifyWebhook({ ...request, secret })).toEqual(event);
  }
});

test.each([
  ['a changed body', { body: `${body} ` }],
  ['another id', { headers: { ...signed(), 'webhook-id': 'evt_2' } }],
  ['another secret', { secret: `whsec_${btoa('another')}` }],
  ['an old delivery', { headers: signed(3600) }],
  ['one from the future', { headers: signed(-3600) }],
  ['a time that is no number', { headers: { ...signed(), 'webhook-timestamp': 'soon' } }],
  ['no headers', { headers: {} }],
])('refuses %s', async (_name, change) => {
  await expect(verifyWebhook({ body, headers: signed(), secret, ...change })).rejects.toThrow(WebhookVerificationError);
});

test("names the receiver's own mistakes", async () => {
  for (const missing of ['', undefined]) {
    await expect(verifyWebhook({ body, headers: signed(), secret: missing })).rejects.toThrow(/whsec_/);
  }
  await expect(verifyWebhook({ body: JSON.parse(body), headers: signed(), secret })).rejects.toThrow(/not parsed JSON/);
});
