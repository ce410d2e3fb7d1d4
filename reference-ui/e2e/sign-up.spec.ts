import type { Page } from '@playwright/test';
import { DEMO_PASSWORD, submitLogin } from './support/accounts';
import { expectAccessible, expectFitsPhone } from './support/checks';
import { mailedLink } from './support/mail';
import { apiAs, createUser } from './support/new-user';
import { expect, test } from './support/test';

const PASSWORD = 'a-longer-password';

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();

async function signUp(page: Page, email: string): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Sign up');
  await expect(page.getByText('Thanks for signing up')).toBeVisible();
}

test('a visitor signs up, verifies by mail, chooses a username and reaches the page that was asked for', async ({
  page,
  context,
}) => {
  const email = 'paper.kite@example.test';
  await page.goto('/assets/list?type=Image');
  await page.getByRole('link', { name: 'Create an account' }).click();
  await press(page, 'Sign up');
  await expect(page.getByRole('alert')).toHaveText('Must provide valid email and password to register');
  await expectAccessible(page);
  await signUp(page, 'Paper.Kite@example.test');
  const firstLink = await mailedLink(email, '/verify');

  await submitLogin(page, email, PASSWORD);
  await expect(page.getByText('Email verification is required')).toBeVisible();
  await page.goto('/assets/list?type=Image');
  await expect(page).toHaveURL(/\/login\?verify&next=/);
  await press(page, 'Resend email');
  const secondLink = await mailedLink(email, '/verify');
  await expectAccessible(page);

  const mailTab = await context.newPage();
  await mailTab.goto(firstLink);
  await expect(mailTab.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
  await expect(mailTab.getByRole('button', { name: 'Send a new link' })).toBeVisible();
  await mailTab.goto(secondLink);
  await expect(mailTab.getByRole('heading', { name: 'Your address is verified' })).toBeVisible();
  await mailTab.reload();
  await mailTab.getByRole('link', { name: 'Continue' }).click();

  await mailTab.getByLabel('Username').fill('Northlight');
  await expect(mailTab.getByText('That username is already taken.').first()).toBeVisible();
  await expect(mailTab.getByRole('button', { name: 'Create' })).toBeDisabled();
  await expectAccessible(mailTab);
  await expectFitsPhone(mailTab);
  await mailTab.getByLabel('Username').fill('paper-kite');
  await press(mailTab, 'Create');
  for (const tab of [mailTab, page]) await expect(tab).toHaveURL('/assets/list?type=Image');
});

test('a forgotten password is reset by a link that works once', async ({ page }) => {
  const { email } = await createUser();
  await page.goto('/projects');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(page.getByRole('heading', { name: 'Reset your password' })).toBeVisible();
  await page.getByLabel('Email').fill(email);
  await press(page, 'Send reset email');
  await expect(page.getByText('Please check your email for a link to reset your password')).toBeVisible();

  const link = await mailedLink(email, '/reset');
  await page.goto(link);
  await page.getByLabel('New password').fill(PASSWORD);
  await press(page, 'Set password');
  await expect(page).toHaveURL(/\/login/);
  await submitLogin(page, email, PASSWORD);
  await expect(page).toHaveURL('/projects');

  await page.goto(link);
  await page.getByLabel('New password').fill('yet-another-password');
  await press(page, 'Set password');
  await expect(page.getByRole('heading', { name: 'This link no longer works' })).toBeVisible();
});

test.describe('with every seat taken', () => {
  const operator = async () => (await apiAs('operator@demo.test', DEMO_PASSWORD)).operator;
  test.beforeAll(async () => void (await (await operator()).setSeatLimit({ limit: 1 })));
  test.afterAll(async () => void (await (await operator()).setSeatLimit({ limit: null })));

  test('a verified user joins the waitlist, and later logs in to accept an invite', async ({ page }) => {
    const email = 'latecomer@example.test';
    await page.goto('/register');
    await signUp(page, email);
    await page.goto(await mailedLink(email, '/verify'));
    await page.getByRole('link', { name: 'Continue to login' }).click();
    await submitLogin(page, email, PASSWORD);
    await expect(page.getByRole('heading', { name: 'Verifying your account' })).toBeVisible();

    await expect(page.getByRole('heading', { name: "Well this is awkward... Looks like we're full." })).toBeVisible();
    await press(page, 'Join the waitlist');
    await expect(page.getByText('You are on the waitlist')).toBeVisible();
    await expectFitsPhone(page);
    await press(page, 'Log out');
    await expect(page.getByRole('heading', { name: 'Log in' })).toBeVisible();

    await (await operator()).invite({ email });
    await page.goto(await mailedLink(email, '/invite'));
    await page.getByRole('link', { name: 'Log in to accept' }).click();
    await expect(page.getByRole('heading', { name: 'Log in' })).toBeVisible();
    await submitLogin(page, email, PASSWORD);
    await press(page, 'Accept invite');
    await expect(page).toHaveURL('/username');
  });

  test('an invited newcomer is let straight in', async ({ page }) => {
    const email = 'invited.newcomer@example.test';
    await (await operator()).invite({ email });
    const link = await mailedLink(email, '/invite');
    await page.goto(link);
    await expect(page.getByLabel('Email')).toHaveValue(email);
    await page.getByLabel('Password').fill(PASSWORD);
    await press(page, 'Sign up');
    await expect(page).toHaveURL('/username');

    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'This invite no longer works' })).toBeVisible();
  });
});
