import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { DEMO_PASSWORD, signIn } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { pngFile } from './support/files';
import { apiAs } from './support/new-user';
import { button, confirm, dialogOf } from './support/projects';
import { expect, test } from './support/test';

const rowOf = (page: Page, title: string): Locator => page.getByRole('rowgroup').filter({ hasText: title });
const figureOf = (page: Page, card: string): Locator => page.locator(`dt:text-is("${card}") + dd`);

test('a finding shows its evidence and its verdict, which follows the license', async ({ page }) => {
  const studio = await apiAs('studio@demo.test', DEMO_PASSWORD);
  const [trailer] = (await studio.findings.list({ search: 'launch trailer' })).results;
  await signIn(page, 'studio');
  await page.goto(`/content-monitoring-report?verdict=not-authorized&finding=${trailer?.id}`);
  const row = rowOf(page, 'launch trailer');
  await expect(row.getByRole('img', { name: 'YouTube' })).toBeVisible();
  await expect(row.getByRole('img', { name: 'with the matching part outlined' })).toHaveCount(2);
  await expect(page.getByText('3 authorized, 5 not')).toBeVisible();
  await expect(row.getByRole('link', { name: 'Open the license' })).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page);
  await button(row, 'View the use cases of Cloud Forest').click();
  await expect(dialogOf(page)).toContainText('Licensed here forGames');
  await confirm(page, 'Done');

  await studio.licenses.setStatus(trailer?.verdict.license?.id ?? '', { status: 'Revoked' });
  await expect(row).toContainText('license for Lantern Quest was revoked');
  await expect(page.getByText('1 authorized, 7 not')).toBeVisible();

  await button(row, 'Override verdict').click();
  await confirm(page, 'Mark as Authorized');
  await page.getByRole('radiogroup').getByText('Authorized', { exact: true }).click();
  await expect(page.getByRole('rowheader')).toContainText(['mountain air', 'launch trailer']);
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  const saving = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  expect((await readFile(await (await saving).path(), 'utf8')).trim().split('\n')).toHaveLength(3);

  await row.getByRole('button', { expanded: false }).first().click();
  await button(row, 'Dismiss').click();
  await expect(figureOf(page, 'AI Content Matches')).toHaveText('7');
  await page.getByText('Dismissed', { exact: true }).click();
  await expect(page.getByRole('rowheader')).toContainText(['launch trailer']);
});

test('the data editor adds, edits and deletes a row of the report', async ({ page }) => {
  await signIn(page, 'artist');
  await page.goto('/content-monitoring-data');
  const dialog = dialogOf(page);
  await button(page, 'Add a finding').click();
  await dialog.getByLabel('Address').fill('unknown');
  await dialog.getByLabel('Title').fill('Koi mugs');
  await button(dialog, 'Save').click();
  await expect(dialog).toContainText('Choose at least one asset');
  await dialog.getByRole('combobox', { name: 'Assets' }).fill('koi');
  await page.getByRole('option', { name: 'Koi Pond' }).click();
  await dialog.getByRole('textbox', { name: 'Confidence for Koi Pond' }).fill('91');
  await dialog.getByText('TikTok').click();
  await dialog.getByLabel('First seen').fill('2024/03/01');
  await dialog.locator('input[type=file]').setInputFiles(await pngFile('mugs.png'));
  await button(dialog, 'Save').click();
  await expect(dialog).toContainText('Give a web address');
  await expectAccessible(page);
  await dialog.getByLabel('Address').fill('shop.example/mugs');
  await confirm(page, 'Save');

  await button(page, 'Edit Koi mugs').click();
  await dialog.getByRole('textbox', { name: 'Impressions' }).fill('1000');
  await confirm(page, 'Save');
  await expectFitsPhone(page);
  await page.getByRole('link', { name: 'Koi mugs' }).click();
  await expect(rowOf(page, 'Koi mugs')).toContainText(/Mar 1, 2024 · 1,000 impressions.*Koi Pond91%.*mugs\.png/);
  await expect(figureOf(page, 'Content Impressions')).toHaveText('67,860');

  await page.getByRole('link', { name: 'Edit data' }).click();
  await button(page, 'Delete Koi mugs').click();
  await expect(dialog).toContainText('Are you sure you want to remove this content?');
  await confirm(page, 'Delete');
  await expect(page.getByText('3 findings')).toBeVisible();
});

test('the report and the editor reach the findings beyond the first thousand', async ({ page }) => {
  const api = await apiAs('artist@demo.test', DEMO_PASSWORD);
  const rows = Array.from({ length: 1030 }, (_, row) => `bulk.example/${row},Koi Pond`);
  const { path } = await api.files.upload(new File([['URL,Asset', ...rows].join('\n')], 'many.csv'));
  await api.findings.import({ path });
  await signIn(page, 'artist');
  const shown = page.getByRole('row').filter({ hasText: 'bulk.example' });
  for (const list of ['report', 'data']) {
    await page.goto(`/content-monitoring-${list}?search=bulk.example&page=51`);
    await button(page, 'More findings').click();
    await expect(shown).toHaveCount(10);
    await page.getByRole('searchbox', { name: 'Search findings' }).fill('bulk');
    await expect(shown).toHaveCount(20);
  }
});
