import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { expect, test } from './support/test';

/** A mirrored part of a screenshot of the asset's page. */
async function screenshotOf(page: Page, title: string): Promise<Buffer> {
  await page.goto(`/assets/list?search=${title}`);
  await page.getByRole('link', { name: title }).click();
  await expect(page.getByRole('heading', { level: 1, name: title })).toBeVisible();
  await expect(page.getByRole('main').locator('img').first()).toHaveCSS('opacity', '1');
  return sharp(await page.screenshot({ clip: { x: 200, y: 100, width: 600, height: 500 } }))
    .flop()
    .toBuffer();
}

test('a pasted screenshot or a page leads to the asset, and anything else says why not', async ({ openAs }) => {
  const page = await openAs('creator');
  const copy = await screenshotOf(page, 'Canal Town');
  const answers: Record<string, string | Buffer> = { '/': '<img src=/copy>', '/copy': copy, '/words': '<p>Words' };
  const site = createServer(({ url = '' }, response) => url in answers && response.end(answers[url]));
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
  async function search(url: string): Promise<void> {
    await page.getByLabel('URL').fill(url);
    await page.getByRole('button', { name: 'Find Matches' }).click();
  }

  await page.getByRole('button', { name: 'Asset Management' }).click();
  await page.getByRole('menuitem', { name: 'Content Match' }).click();
  await search('harbour');
  await expect(page.getByText('URL Error. Please Re-enter')).toBeVisible();
  await search(`${origin}/words`);
  await expect(page.getByRole('alert')).toContainText(
    /There was an issue retrieving the data\.This page has no pictures/,
  );
  await search(`${origin}/silent`);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  site.closeAllConnections();

  await page.locator('input[type=file]').setInputFiles(await pngFile('plain.png'));
  await expect(page.getByRole('main')).toContainText('No Matches Found For:plain.png');
  await expect(page.getByRole('link', { name: 'View All Assets' })).toHaveAttribute('href', '/assets/list');

  await page.evaluate((base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'image.png'));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, copy.toString('base64'));
  const result = page.getByRole('article', { name: 'Canal Town' });
  await expect(result).toContainText('The same picture, mirrored');
  await expect(result.getByRole('img', { name: 'with the matching part outlined' })).toHaveCount(2);

  await search(origin);
  await expect(result.getByRole('link', { name: '/copy' })).toBeVisible();
  site.close();
  await expectAccessible(page);
  await expectFitsPhone(page);
  await result.getByRole('link', { name: 'View Asset' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Canal Town' })).toBeVisible();
  await page.goBack();
  await result.getByRole('button', { name: 'Add to Project' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('the operator dismisses a flag, reopens it, and suspends the upload', async ({ openAs }) => {
  const page = await openAs('operator');
  await page.goto('/operator/flagged-uploads');
  const flag = page.getByRole('article', { name: 'Clockwork Planets' });
  const show = (status: string) => page.getByRole('radiogroup').getByText(status).click();
  await expect(flag.getByRole('img', { name: 'with the matching part outlined' })).toHaveCount(2);
  await expectAccessible(page);
  await expectFitsPhone(page);

  await flag.getByRole('button', { name: 'Dismiss' }).click();
  await expect(flag).toBeHidden();
  await show('Dismissed');
  await flag.getByRole('button', { name: 'Reopen' }).click();
  await expect(page.getByText('No flag was dismissed')).toBeVisible();
  await show('Open');
  await flag.getByRole('button', { name: 'Suspend Clockwork Planets' }).click();
  await page.getByLabel('Reason').fill('A mirrored crop of another owner’s work.');
  await page.getByRole('dialog').getByRole('button', { name: 'Suspend' }).click();
  await expect(flag).toBeHidden();
  await show('Suspended');
  await expect(flag.getByRole('button', { name: 'Reinstate Clockwork Planets' })).toBeVisible();
});
