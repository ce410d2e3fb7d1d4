import type { Page } from '@playwright/test';
import { DEMO_PASSWORD, signIn, submitLogin } from './support/accounts';
import { expectAccessible } from './support/checks';
import { apiAs } from './support/new-user';
import { button } from './support/projects';
import { expect, test } from './support/test';

const STUDIO = 'studio@demo.test';

async function endLogins(email: string): Promise<void> {
  const { account } = await apiAs(email, DEMO_PASSWORD);
  const { results } = await account.listDevices();
  for (const { id } of results.filter(({ current }) => !current)) await account.signOutDevice(id);
}

async function draftKey(page: Page, name: string): Promise<void> {
  await page.goto('/settings/api-keys');
  await button(page, 'New key').click();
  await page.getByLabel('Name').fill(name);
}

const lapseOf = (page: Page) => page.getByRole('dialog', { name: 'Log in again' });

test('a form outlasts a lost connection, and a script that does not arrive', async ({ page, browserErrors }) => {
  await signIn(page, 'indie');
  await page.goto('/settings/profile');
  const name = page.getByLabel('Display name');
  await name.fill('Typed offline');

  await page.context().setOffline(true);
  await page.getByRole('button', { name: /^Notifications/ }).click();
  await expect(page.getByText('Part of this page could not be loaded')).toBeVisible();
  await page.keyboard.press('Escape');
  await name.press('Enter');
  await expect(page.getByText('Could not reach the Licet server')).toBeVisible();
  await expect(name).toHaveValue('Typed offline');

  await page.context().setOffline(false);
  await name.press('Enter');
  await expect(button(page, 'Account: Typed offline')).toBeVisible();
  await page.getByRole('button', { name: /^Notifications/ }).click();
  await expect(page.getByRole('link', { name: 'See all' })).toBeVisible();
  expect(browserErrors.splice(0).filter((error) => !error.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([]);
});

test('a dialog outlasts the end of its login, in the account that it was opened in', async ({ page }) => {
  await signIn(page, 'studio');
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Switch to your personal account' }).click();
  await expect(page.getByRole('banner')).toContainText('Personal');
  await draftKey(page, 'Typed before');
  await page.route('**/api/api-keys', (route) => endLogins(STUDIO).then(() => route.continue()), { times: 1 });
  await page.getByLabel('Name').press('Enter');

  await expect(lapseOf(page).getByLabel('Password', { exact: true })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await button(page, 'I have saved the key').click();
  await expect(page.getByRole('main')).toContainText('Typed before');
  await expect(page.getByRole('banner')).toContainText('Personal');
});

test('someone else who logs in, in any tab, gets neither the text nor the waiting call', async ({ page, context }) => {
  await signIn(page, 'studio');
  await draftKey(page, 'Not for others');
  await page.route('**/api/api-keys', (route) => endLogins(STUDIO).then(() => route.continue()), { times: 1 });
  await page.getByLabel('Name').press('Enter');
  await expect(lapseOf(page)).toBeVisible();

  const other = await context.newPage();
  await other.goto('/login');
  await submitLogin(other, 'artist@demo.test', DEMO_PASSWORD);
  await expect(page).toHaveURL('/home');
  await expect(page.getByRole('heading', { name: /^Welcome/ })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const artist = await apiAs('artist@demo.test', DEMO_PASSWORD);
  expect(JSON.stringify(await artist.apiKeys.list())).not.toContain('Not for others');
});
