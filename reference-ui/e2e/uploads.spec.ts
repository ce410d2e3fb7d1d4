import { signIn } from './support/accounts';
import { chooseMedia } from './support/asset-form';
import { expectAccessible } from './support/checks';
import { pngFile } from './support/files';
import { expect, test } from './support/test';

const MIB = 1024 * 1024;

test('a large upload that was stopped goes on where it was, and settings show the storage in use', async ({ page }) => {
  const picture = await pngFile('large.png');
  const offsets: number[] = [];
  // The second chunk is held back once, as on a stalled connection.
  await page.route('**/api/files/uploads/*', async (route) => {
    if (offsets.push(Number(route.request().headers()['upload-offset'])) !== 2) await route.continue();
  });

  const full = {
    status: 413,
    code: 'storage-limit',
    message: 'The account has run out of storage space.',
    requestId: 'a-request',
  };
  await page.route('**/api/files/uploads', (route) => route.fulfill({ status: 413, json: full }), { times: 1 });

  await signIn(page, 'studio');
  await page.getByRole('banner').getByRole('link', { name: 'Add New Asset' }).click();
  await expect(page.getByText('free in this account')).toBeVisible();
  await chooseMedia(page, { ...picture, buffer: Buffer.concat([picture.buffer, Buffer.alloc(16 * MIB)]) });
  await expect(page.getByText(full.message)).toBeVisible();
  await page.getByRole('button', { name: 'Retry large.png' }).click();
  await expect.poll(() => offsets, { timeout: 60_000 }).toHaveLength(2);
  await page.getByRole('button', { name: 'Remove large.png' }).click();
  await page.getByRole('button', { name: 'Undo removing large.png' }).click();
  await expect(page.getByText('16.8 MB · Uploaded')).toBeVisible();
  expect(offsets).toEqual([0, 16 * MIB, 16 * MIB]);

  page.on('dialog', (leaving) => void leaving.accept());
  await page.goto('/settings/storage');
  await expect(page.getByRole('progressbar', { name: /MB of 100 GB used/ })).toBeVisible();
  await expectAccessible(page);
});
