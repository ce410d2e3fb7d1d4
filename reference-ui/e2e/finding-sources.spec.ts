import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sharp from 'sharp';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { button, dialogOf } from './support/projects';
import { expect, test } from './support/test';

test('an owner scans a page, watches it, and imports a spreadsheet', async ({ openAs }) => {
  const page = await openAs('studio');
  await page.goto('/assets/demo-cloud-forest');
  const source = await page.getByRole('main').locator('img').first().getAttribute('src');
  const copy = await sharp(await (await page.request.get(source ?? '')).body())
    .flop()
    .jpeg()
    .toBuffer();
  const routes: Record<string, string | Buffer> = {
    '/mug': '<title>Forest mug</title><img src="/copy.jpg">',
    '/poster': '<title>Forest poster</title><img src="/copy.jpg">',
    '/copy.jpg': copy,
  };
  const site = createServer(({ url = '' }, response) => response.writeHead(url in routes ? 200 : 404).end(routes[url]));
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;

  await page.goto('/content-monitoring-report');
  const dialog = dialogOf(page);
  await button(page, 'Scan').click();
  await dialog.getByLabel('Page or media address').fill(`${origin}/gone`);
  await button(dialog, 'Scan').click();
  await expect(dialog).toContainText('This link is dead');
  await dialog.getByLabel('Page or media address').fill(`${origin}/mug`);
  await button(dialog, 'Scan').click();
  await expect(dialog).toContainText('1 new finding');
  await expectAccessible(page);
  await button(dialog, 'Scan another').click();
  await dialog.getByLabel('Page or media address').evaluate((field, base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'image.jpg'));
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, copy.toString('base64'));
  await dialog.getByLabel('Where you found the file').fill(`${origin}/mug`);
  await button(dialog, 'Scan').click();
  await expect(dialog).toContainText('1 that you already had');
  await button(dialog, 'Done').click();
  await expect(page.getByText('Forest mug').first()).toBeVisible();

  await button(page, 'Watch an address').click();
  await dialog.getByLabel('Page, feed or sitemap').fill(`${origin}/poster`);
  await button(dialog, 'Start watching').click();
  await expect(page.getByRole('list', { name: 'Watched addresses' })).toContainText('1 copy');
  await expect(page.getByText('Forest poster').first()).toBeVisible();

  await button(page, 'Import CSV').click();
  const rows = ['URL;Title;Asset;Views', 'example.com/a;Forest print;Cloud Forest;1.2K', 'example.com/b;;Nothing;'];
  const buffer = Buffer.from(rows.join('\r\n'));
  await dialog.locator('input[type=file]').setInputFiles({ name: 'copies.csv', mimeType: 'text/csv', buffer });
  await expect(dialog.getByRole('list', { name: 'Bad rows' })).toContainText('Row 3, Asset');
  await expect(dialog.getByRole('table', { name: 'First rows' })).toContainText('1,200');
  await expectAccessible(page);
  await expectFitsPhone(page);
  await button(dialog, 'Import without the bad rows').click();
  await expect(dialog).toHaveCount(0);
  await expect(page.getByText('Forest print').first()).toBeVisible();
});
