// Keeps a copy of the demo creator's licenses, by webhook and by the event list. The server must be allowed to reach it:
//   LICET_OUTBOUND_ALLOW=loopback npm start
//   LICET_URL=http://127.0.0.1:4000 LICET_DEMO_PASSWORD=… npx tsx sdk/examples/license-mirror.ts
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import {
  type AccountEvent,
  createLicet,
  type Licet,
  type LicenseState,
  verifyWebhook,
  WebhookVerificationError,
} from '@licet/sdk';

const baseUrl = process.env.LICET_URL ?? 'http://127.0.0.1:4000';
const mirror = new Map<string, LicenseState>();
const licet = await signIn();

// 1. Listen, and tell Licet where. The webhook comes first, so that nothing falls between it and the catch-up.
const receiver = createServer();
await once(receiver.listen(0, '127.0.0.1'), 'listening');
const address = receiver.address();
assert.ok(address && typeof address === 'object');
const { webhook, secret } = await licet.webhooks.create({ name: 'Mirror', url: `http://127.0.0.1:${address.port}/` });
receiver.on('request', (request, response) => {
  void receive(request).then((status) => response.writeHead(status).end());
});

try {
  const { status } = await licet.webhooks.test(webhook.id);
  assert.equal(status, 'Delivered');

  // 2. Catch up. A real mirror stores the last position, and passes it as `after` every few minutes.
  for await (const event of licet.events.list()) apply(event);
  for (const license of mirror.values()) console.log(describe(license));

  console.log('Change a license in the browser to see it arrive. Press Enter to stop.');
  const keyboard = createInterface({ input: process.stdin });
  await Promise.race([once(keyboard, 'line'), once(keyboard, 'close'), once(process, 'SIGINT')]);
  keyboard.close();
} finally {
  receiver.close();
  // The first token may have expired by now.
  await (await signIn()).webhooks.delete(webhook.id);
}

async function receive(request: IncomingMessage): Promise<number> {
  try {
    const event = await verifyWebhook({ body: await buffer(request), headers: request.headers, secret });
    apply(event);
    console.log(`Received ${event.type}`);
    if ('license' in event.data) console.log(describe(event.data.license));
    return 204;
  } catch (error) {
    console.error(error);
    return error instanceof WebhookVerificationError ? 400 : 500;
  }
}

/** The highest revision wins, so repeats and order do not matter. */
function apply({ data }: AccountEvent): void {
  if (!('license' in data)) return;
  const { license } = data;
  if (license.revision > (mirror.get(license.id)?.revision ?? 0)) mirror.set(license.id, license);
}

function describe({ id, status, phase, revision }: LicenseState): string {
  return `License ${id}: ${status}, ${phase}, revision ${revision}`;
}

async function signIn(): Promise<Licet> {
  const credentials = { email: 'creator@demo.test', password: process.env.LICET_DEMO_PASSWORD ?? '' };
  const { accessToken } = await createLicet({ baseUrl }).auth.login(credentials);
  return createLicet({ baseUrl, token: accessToken });
}
