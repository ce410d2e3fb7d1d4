import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { signIn, submitLogin } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { createUser } from './support/new-user';
import { acceptTerms, button, confirm, dialogOf } from './support/projects';
import { expect, test } from './support/test';

const rowOf = (page: Page, title: string): Locator => page.getByRole('rowgroup').filter({ hasText: title });

test.beforeEach(async ({ page }) => {
  await signIn(page, 'studio');
  await page.goto('/content-monitoring-report');
});

test('a use is revoked after seeing what ends, and then gets a notice for a person to send', async ({ page }) => {
  const title = 'Lantern Quest: launch trailer';
  const row = rowOf(page, title);
  await button(row, `Revoke: ${title}`).click();
  await expect(dialogOf(page)).toContainText('you are canceling the authorized use of this asset');
  await expect(dialogOf(page)).toContainText('This license goes on, with less');
  await dialogOf(page).getByText('The whole license').click();
  await expect(dialogOf(page)).toContainText('The autumn update is here');
  await dialogOf(page).getByLabel('Reason').fill('Used in advertising.');
  await expectAccessible(page);
  await confirm(page, 'Continue');
  await expect(rowOf(page, 'The autumn update is here')).toContainText('Not Authorized');

  await button(row, `DMCA: ${title}`).click();
  await expect(dialogOf(page)).toContainText('It signs, sends and removes nothing.');
  await expect(dialogOf(page).getByLabel('Your full name')).toHaveValue('Rights desk');
  await dialogOf(page).getByLabel('Service provider').fill('Example Hosting');
  await dialogOf(page).getByText('I have looked at the copy').click();
  await expectAccessible(page);
  await button(page, 'Prepare notice').click();
  await expect(page.getByRole('region', { name: 'Text of the notice' })).toContainText('under penalty of perjury');
  const saving = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  expect((await readFile(await (await saving).path(), 'latin1')).slice(0, 5)).toBe('%PDF-');
  await confirm(page, 'Done');

  await button(row, title).click();
  await button(row, 'Record a step').click();
  await confirm(page, 'Record');
  await expect(row).toContainText('Notice sent');
  await expectAccessible(page);
  await expectFitsPhone(page);
});

test('an offer’s link leads a stranger to a request, whose location the owner accepts', async ({ page, browser }) => {
  const title = 'Star Slots: spin to win';
  const row = rowOf(page, title);
  await button(row, title).click();
  await button(row, 'Offer a license').click();
  await expectAccessible(page);
  await button(page, 'Make the link').click();
  const link = await dialogOf(page).locator('code').innerText();
  await confirm(page, 'Done');

  const { email, password } = await createUser('Reed Games');
  const other = await browser.newPage();
  await other.goto(link);
  await submitLogin(other, email, password);
  await expect(other.getByText('https://star-slots.example/promo')).toBeVisible();
  await button(other, 'Claim as Reed Games').click();
  await button(other, 'Add to Project').click();
  await dialogOf(other).getByLabel('Name').fill('Riverbank');
  await dialogOf(other)
    .getByRole('button', { name: /Use case/ })
    .click();
  await other.getByRole('option', { name: 'Games' }).click();
  await button(other, 'Review terms').click();
  await acceptTerms(other);
  await expect(other).toHaveURL(/\/projects\//);

  await expect(row).toContainText('Claimed by Reed Games');
  await row.getByRole('link', { name: 'Riverbank' }).last().click();
  await page.getByRole('link', { name: 'Review locations' }).click();
  await expect(button(page, 'Accept https://star-slots.example/promo')).toBeVisible();
  await button(page, 'Accept https://star-slots.example/promo').click();
  await confirm(page, 'Accept');
  await expect(page.getByRole('region', { name: 'Locations' })).toContainText('Accepted on');
  await expectAccessible(page);
  await other.close();
});
