import type { Page } from '@playwright/test';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { button, dialogOf } from './support/projects';
import { expect, test } from './support/test';

test.use({ timezoneId: 'America/Los_Angeles' });

async function choose(page: Page, field: string, option: string): Promise<void> {
  await page.getByRole('button', { name: new RegExp(`${field}$`) }).click();
  await page.getByRole('option', { name: option }).click();
}

async function voidWith(page: Page, effect: string, reason: string): Promise<void> {
  await expect(dialogOf(page)).toContainText(effect);
  await dialogOf(page).getByLabel('Reason').fill(reason);
  await button(dialogOf(page), 'Void').click();
  await expect(dialogOf(page)).toHaveCount(0);
}

test('a creator imports and voids revenue, and the licensor sees why', async ({ openAs }) => {
  const page = await openAs('creator');
  await page.goto('/projects');
  await page.getByRole('link', { name: 'Lantern Quest' }).click();
  await page.getByRole('link', { name: 'Reported events' }).click();
  await page.getByRole('link', { name: 'Import revenue' }).click();

  const day = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
  const rows = [`a;${day};2.000;1.234,50`, `b;${day};20;12,00`, 'c;03/04/2020;9;5', `d;${day};9;n/a`, 'Total;;2.038;'];
  const buffer = Buffer.from(['ID;Date;Gross;Net', ...rows].join('\r\n'));
  await button(page, 'Choose a spreadsheet').waitFor();
  await page.locator('input[type=file]').setInputFiles({ name: 'fair.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText('say where to find the amount')).toBeVisible();
  await choose(page, 'Amount', 'Net');
  await choose(page, 'Default currency', 'EUR');
  await expect(page.getByRole('table', { name: 'Bad rows' })).toContainText('Give the date order');
  await choose(page, 'Date order', 'Day first');
  await expect(page.getByText('€1,251.50')).toBeVisible();
  await expect(page.getByRole('table', { name: 'First sales' })).toContainText('Apr 3, 2020');
  await expectAccessible(page);
  await expectFitsPhone(page);
  await page.getByText('Leave out the 1 bad row').click();
  await button(page, 'Import 3 rows').click();

  const events = page.getByRole('table', { name: 'Events' });
  await expect(events.getByRole('row')).toHaveCount(4);
  await events.getByText('b', { exact: true }).click();
  await button(page, 'Void selected').click();
  await voidWith(page, 'Northlight Studio will be told', 'A test order');
  await expect(events).toContainText('Voided A test order');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await button(page, 'Void a time range').click();
  await dialogOf(page).getByLabel('From (UTC)').fill('2020-04-01T00:00');
  await dialogOf(page).getByLabel('To (UTC)').fill('2020-04-30T23:59');
  await voidWith(page, '1 event: €5.00', 'Before the launch');
  await page.getByRole('tab', { name: 'Imports' }).click();
  await button(page, 'Void fair.csv').click();
  await voidWith(page, '1 event: €1,234.50', 'The wrong fair');
  await expect(page.getByRole('table', { name: 'Imports' })).toContainText('Voided The wrong fair');

  const studio = await openAs('studio');
  await studio.goto(`${new URL(page.url()).pathname}?voided=true&currency=EUR`);
  const seen = studio.getByRole('table', { name: 'Events' });
  await expect(seen).toContainText('The wrong fair');
  await expect(seen).not.toContainText('Before the launch');
  await expect(studio.getByRole('tab')).toHaveText(['Events', 'Voids']);
  await expect(button(studio, 'Void selected')).toHaveCount(0);
  await button(studio, 'Clear filters').click();
  await expect(studio).toHaveURL(/\/events$/);
});
