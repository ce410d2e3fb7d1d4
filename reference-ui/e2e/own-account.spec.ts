import { readFile } from 'node:fs/promises';
import { submitLogin } from './support/accounts';
import { expectAccessible } from './support/checks';
import { mailedLink } from './support/mail';
import { createUser, signInAs } from './support/new-user';
import { expect, test } from './support/test';

test('a user signs another device out, and changes their username, address and password', async ({ page }) => {
  const user = await createUser();
  await signInAs(page, user);
  await page.goto('/settings/security');
  const devices = page.getByRole('region', { name: 'Devices' }).getByRole('listitem');
  await expect(devices).toHaveText([/This device/, /command line/]);
  await devices.getByRole('button', { name: /^Sign out/ }).click();
  await expect(devices).toHaveText([/This device/]);
  await expect(user.api.account.get()).rejects.toMatchObject({ status: 401 });

  await page.getByLabel('Current password').fill(user.password);
  await page.getByLabel('New password').fill('a-second-password');
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Password changed')).toBeVisible();

  await page.goto('/settings');
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Update username' }).click();
  await dialog.getByRole('textbox').fill(user.username);
  await expect(dialog).toContainText('username must be different than it is currently');
  await dialog.getByRole('textbox').fill(`${user.username}-2`);
  await dialog.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByRole('region', { name: 'Username' })).toContainText(`@${user.username}-2`);

  const address = `new.${user.email}`;
  await page.getByRole('button', { name: 'Change address' }).click();
  await dialog.getByLabel('New address').fill(address);
  await dialog.getByLabel('Current password').fill('a-second-password');
  await dialog.getByRole('button', { name: 'Send link' }).click();
  await page.goto(await mailedLink(address, '/verify'));
  await expect(page.getByRole('heading', { name: 'Your address is verified' })).toBeVisible();
  await page.goto('/settings/profile');
  await expect(page.getByRole('region', { name: 'Email address' })).toContainText(address);
  await expectAccessible(page);
});

test('a user downloads their data and closes their account', async ({ page }) => {
  const user = await createUser();
  await user.api.projects.create({ name: 'Lantern Run', useCase: 'Games' });
  await signInAs(page, user);
  await page.goto('/settings/data');

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download my data' }).click();
  expect(JSON.parse(await readFile(await (await saved).path(), 'utf8'))).toMatchObject({
    profile: { email: user.email },
    projects: [{ name: 'Lantern Run' }],
  });

  await page.getByRole('button', { name: 'Close my account' }).click();
  await page.getByLabel('Current password').fill(user.password);
  await page.getByText('I understand that this cannot be undone').click();
  await page.getByRole('button', { name: 'Close account' }).click();
  await expect(page).toHaveURL('/login');
  await submitLogin(page, user.email, user.password);
  await expect(page.getByText('Incorrect email or password')).toBeVisible();
});
