import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { button, confirm, dialogOf } from './support/projects';
import { expect, test } from './support/test';

async function saved(page: Page, control: Locator): Promise<string> {
  const saving = page.waitForEvent('download');
  await control.click();
  return readFile(await (await saving).path(), 'utf8');
}

test('a creator downloads a ZIP, files a Schedule A, and finds both in the audit trail', async ({ openAs }) => {
  const page = await openAs('indie');
  await page.goto('/projects');
  expect(await saved(page, button(page, 'Export CSV'))).toContain('"Jigsaw Journeys"');
  await page.getByRole('link', { name: 'Jigsaw Journeys' }).click();

  await page.getByText('Select all').click();
  await button(page, 'Download selected').click();
  const ready = page.getByRole('alertdialog', { name: 'File download ready' });
  await expect(ready).toBeVisible();
  expect(await saved(page, button(ready, 'Download'))).toMatch(/^PK.*CREDITS\.txt/s);
  await expect(page.getByRole('region', { name: 'Downloads' })).toHaveCount(0);

  await button(page, 'File Schedule A').click();
  expect(await saved(page, button(dialogOf(page), 'Read it first'))).toMatch(/^%PDF-/);
  await confirm(page, 'File');
  await expect(page.getByRole('list', { name: 'Contracts' })).toContainText('Schedule A');

  await page.goto('/licenses/list?party=Licensee&search=jigsaw');
  expect((await saved(page, button(page, 'Export CSV'))).trim().split('\r\n')).toHaveLength(3);
  await page.getByRole('link', { name: 'Jigsaw Journeys' }).first().click();
  await button(page, 'Documents').click();
  expect(await saved(page, page.getByRole('menuitem', { name: /ODRL/ }))).toContain('"@type": "Agreement"');
  await button(page, 'Documents').click();
  await page.getByRole('menuitem', { name: 'Audit trail' }).click();
  await expect(page.getByRole('list', { name: 'Entries' })).toContainText('License contract added');
  await button(page, 'Verify').click();
  await expect(page.getByText(/^Intact: \d+ entries checked/)).toBeVisible();
  await expectAccessible(page);

  await page.goto('/settings/audit');
  await expect(page.getByRole('list', { name: 'Entries' })).toContainText('Download requested');
});
