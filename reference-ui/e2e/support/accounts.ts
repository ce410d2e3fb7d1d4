import { expect, type Page } from '@playwright/test';

export const DEMO_PASSWORD = 'browser-test-password';

export type DemoAccount = 'studio' | 'artist' | 'creator' | 'indie' | 'operator';

export async function submitLogin(page: Page, email: string, password: string): Promise<void> {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Log in' }).click();
}

export async function signIn(page: Page, account: DemoAccount): Promise<void> {
  await page.goto('/login');
  await submitLogin(page, `${account}@demo.test`, DEMO_PASSWORD);
  await expect(page).toHaveURL('/home');
}
