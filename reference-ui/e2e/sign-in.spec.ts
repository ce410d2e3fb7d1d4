import { DEMO_PASSWORD, signIn, submitLogin } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { expect, test } from './support/test';

test('a wrong password is refused, and the right one leads to the page that was asked for', async ({ page }) => {
  await page.goto('/assets/list?type=Image');
  await submitLogin(page, 'creator@demo.test', 'not-the-password');
  await expect(page.getByRole('alert')).toHaveText('Incorrect email or password');
  await expectAccessible(page);
  await expectFitsPhone(page);

  await submitLogin(page, 'creator@demo.test', DEMO_PASSWORD);
  await expect(page).toHaveURL('/assets/list?type=Image');
  await expect(page.getByRole('checkbox', { name: 'Image' })).toBeChecked();
});

test('tabs that open together share one login, and logging out ends it in all of them', async ({ page, context }) => {
  await signIn(page, 'creator');
  const tabs = await Promise.all([context.newPage(), context.newPage(), context.newPage()]);
  await Promise.all(tabs.map((tab) => tab.goto('/home')));
  for (const tab of tabs) await expect(tab.getByRole('heading', { name: /^Welcome/ })).toBeVisible();

  await page.goto('/assets/owned');
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  for (const tab of [page, ...tabs]) await expect(tab).toHaveURL('/login');

  await page.goto('/home');
  await expect(page).toHaveURL('/login');
});
