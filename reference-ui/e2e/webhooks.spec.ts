import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { createUser, signInAs } from './support/new-user';
import { expect, test } from './support/test';

test('an engineer adds a webhook, replays a refused event, rotates its secret and deletes it', async ({ page }) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  async function fromMenu(name: string) {
    await press('More actions');
    await page.getByRole('menuitem', { name }).click();
  }
  async function saveSecret() {
    const shown = await page.getByRole('group', { name: 'Signing secret' }).locator('code').innerText();
    await press('I have saved the secret');
    return shown;
  }

  let secret = '';
  const receiver = createServer(async (request, response) => {
    try {
      new Webhook(secret).verify(await text(request), request.headers as Record<string, string>);
      response.end('Signature accepted');
    } catch {
      response.writeHead(400).end('<b>Unknown signature</b>');
    }
  }).unref();
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const { port } = receiver.address() as AddressInfo;

  const engineer = await createUser('Tools Engineer');
  await signInAs(page, engineer);
  await page.goto('/settings/webhooks');
  await press('New webhook');
  await page.getByLabel('Name').fill('Build server');
  await page.getByLabel('Endpoint URL').fill(`http://127.0.0.2:${port}/`);
  await page.getByText('Chosen events').click();
  await press('Add webhook');
  await expect(page.getByText('Choose at least one event')).toBeVisible();
  await page.getByRole('button', { name: /^Projects: / }).click();
  await page.getByText('project.created').click();
  await press('Add webhook');
  await expect(page.getByText('127.0.0.2 is a private address')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Endpoint URL').fill(`http://127.0.0.1:${port}/`);
  await press('Add webhook');
  const first = await saveSecret();

  await press('Send test event');
  const delivery = page.getByRole('dialog', { name: 'webhook.test' });
  await expect(delivery).toContainText('<b>Unknown signature</b>');
  secret = first;
  await press('Replay');
  await expect(delivery).toContainText('Signature accepted');
  await expectAccessible(page);
  await press('Close');

  await fromMenu('Rotate secret');
  await press('Rotate');
  expect(await saveSecret()).not.toBe(first);
  await fromMenu('Pause');
  await expect(page.getByText('Nothing is sent while it is paused')).toBeVisible();
  await engineer.api.projects.create({ name: 'Harbour Lights', useCase: 'Games' });
  await press('Resume');
  // The receiver still has the first secret, which the overlap keeps good.
  const row = page.getByRole('row', { name: /project\.created/ });
  await expect(row).toContainText('Delivered');
  const [event] = (await engineer.api.events.list()).results;
  await expect(row).toContainText(String(event?.id));
  await expectAccessible(page);
  await expectFitsPhone(page);

  await fromMenu('Delete');
  await press('Delete');
  await expect(page.getByText('No webhooks yet')).toBeVisible();
  receiver.close();
});
