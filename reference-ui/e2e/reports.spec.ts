import { readFile } from 'node:fs/promises';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { button } from './support/projects';
import { expect, test } from './support/test';

test('a licensor follows flagged usage to its events, then narrows and exports its revenue', async ({ openAs }) => {
  const page = await openAs('studio');
  await button(page, 'Reporting').click();
  await page.getByRole('menuitem', { name: 'Activity Reports' }).click();
  await page.getByRole('application', { name: /^Uses by week/ }).press('ArrowRight');
  await expect(page.getByRole('status').filter({ hasText: 'Uses' })).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);

  const events = page
    .getByRole('row', { name: /Platform not granted.*Instagram/ })
    .getByRole('link', { name: /events/ });
  const count = Number.parseInt(await events.innerText());
  await events.click();
  await expect(page.getByRole('table', { name: 'Events' }).getByText('Platform not granted')).toHaveCount(count);

  await page.goto('/reports/revenue');
  await page.getByRole('radiogroup', { name: 'Currency' }).getByText('EUR').click();
  await expect(page.getByRole('table', { name: 'By project' })).toContainText('€');
  await page.getByRole('table', { name: 'By project' }).getByRole('link', { name: 'Slow Mornings' }).click();
  await page.getByRole('button', { name: /Date range/ }).click();
  await page.getByRole('option', { name: 'Last month' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: /Date range/ })).toHaveText('Last month');
  await expect(page.getByRole('table', { name: 'By license' })).toContainText('€');
  await expectAccessible(page);

  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: /CSV.*By territory/ }).click();
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(
    /"Flagged"\r\n"Netherlands","NL","EUR",[\d.,]+\r\n$/,
  );

  await page.getByLabel('From (UTC)').fill('2099-01-01');
  await expect(page.getByRole('alert')).toContainText('The first day of the report is after its last.');
  await page.getByLabel('To (UTC)').fill('2099-01-31');
  await expect(page.getByText(/^No EUR revenue for/)).toBeVisible();
});
