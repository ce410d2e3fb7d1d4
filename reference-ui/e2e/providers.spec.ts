import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { OAuth2Server, type MutableRedirectUri, type MutableResponse, type MutableToken } from 'oauth2-mock-server';
import { TOTP } from 'otpauth';
import { submitLogin } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { createUser, signInAs } from './support/new-user';
import { expect, test } from './support/test';

const issuer = new OAuth2Server();
let claims: Record<string, unknown> = {};

test.beforeAll(async () => {
  const url = new URL(process.env.LICET_E2E_ISSUER ?? '');
  await issuer.issuer.keys.generate('RS256');
  await issuer.start(Number(url.port), '127.0.0.1');
  issuer.issuer.url = url.origin;
  issuer.service.on('beforeTokenSigning', ({ payload }: MutableToken) => Object.assign(payload, claims));
  issuer.service.on('beforeUserinfo', (response: MutableResponse) => (response.body = claims));
});
test.afterAll(() => issuer.stop());

async function continueWith(page: Page, label: string, email: string, email_verified = true): Promise<void> {
  claims = { sub: email, email, email_verified };
  await page.getByRole('link', { name: `Continue with ${label}` }).click();
}

async function submitCode(page: Page, code: string, button: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Code' }).fill(code);
  await page.getByRole('button', { name: button }).last().click();
}

async function checkScreen(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectFitsPhone(page);
}

test('single sign-on makes an account and leads to the page that was asked for', async ({ page }) => {
  const name = `user-${randomUUID().slice(0, 8)}`;
  await page.goto('/settings/security');
  await continueWith(page, 'Northlight SSO', `${name}@example.test`);
  await page.getByRole('textbox', { name: 'Username' }).fill(name);
  await page.getByRole('button', { name: /^Create/ }).click();
  await expect(page).toHaveURL('/settings/security');
  await expect(page.getByRole('button', { name: 'Unlink Northlight SSO' })).toBeDisabled();
  await checkScreen(page);
});

test('Google says why it failed, links by a verified address, and can be unlinked', async ({ page }) => {
  const { email } = await createUser();
  await page.goto('/settings/security');
  issuer.service.once('beforeAuthorizeRedirect', ({ url }: MutableRedirectUri) =>
    url.searchParams.set('error', 'access_denied'),
  );
  await continueWith(page, 'Google', email);
  await expect(page.getByRole('alert')).toContainText('cancelled or refused');
  await continueWith(page, 'Google', email, false);
  await expect(page.getByRole('alert')).toContainText('has not verified your email address');
  await checkScreen(page);

  await continueWith(page, 'Google', email);
  await page.getByRole('button', { name: 'Unlink Google' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Unlink' }).click();
  await expect(page.getByRole('region', { name: 'Linked providers' })).toContainText('None yet');
});

test('two-step sign-in is set up, asked for after a password and a provider, and turned off', async ({ page }) => {
  const user = await createUser();
  const dialog = page.getByRole('dialog');
  await signInAs(page, user);
  await page.goto('/settings/security');
  await page.getByRole('button', { name: 'Set up' }).click();
  await dialog.getByLabel('Current password').fill(user.password);
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await expect(dialog.getByRole('img', { name: 'QR code' })).toBeVisible();
  await checkScreen(page);
  const app = new TOTP({ secret: await dialog.locator('code').innerText() });
  await submitCode(page, app.generate(), 'Turn on');

  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  await checkScreen(page);
  const [first = '', second = ''] = await dialog.getByRole('listitem').allInnerTexts();
  const saving = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Download' }).click();
  expect((await saving).suggestedFilename()).toBe('licet-recovery-codes.txt');
  await dialog.getByRole('button', { name: 'I have saved them' }).click();

  await page.context().clearCookies();
  await page.reload();
  await submitLogin(page, user.email, user.password);
  await submitCode(page, 'guess', 'Log in');
  await expect(page.getByText('That code is wrong').first()).toBeVisible();
  await checkScreen(page);
  await submitCode(page, app.generate({ timestamp: Date.now() + 30_000 }), 'Log in');
  await expect(page.getByText('10 recovery codes left')).toBeVisible();

  await page.context().clearCookies();
  await page.reload();
  await continueWith(page, 'Google', user.email);
  await submitCode(page, first, 'Log in');
  await expect(page.getByText('9 recovery codes left')).toBeVisible();
  await checkScreen(page);

  await page.getByRole('button', { name: 'Turn off' }).click();
  await dialog.getByLabel('Current password').fill(user.password);
  await checkScreen(page);
  await submitCode(page, second, 'Turn off');
  await expect(page.getByRole('button', { name: 'Set up' })).toBeVisible();
});
