import { randomBytes } from 'node:crypto';
import { createLicet, type Licet } from '@licet/sdk';
import { expect, type Page } from '@playwright/test';
import { submitLogin } from './accounts';
import { mailedLink } from './mail';

export interface NewUser {
  email: string;
  password: string;
  username: string;
  displayName: string;
  /** The API, signed in as them. */
  api: Licet;
}

export async function apiAs(email: string, password: string): Promise<Licet> {
  const baseUrl = process.env.LICET_E2E_URL ?? '';
  const { accessToken } = await createLicet({ baseUrl }).auth.login({ email, password });
  return createLicet({ baseUrl, token: accessToken });
}

/** Signed up, and no more until `verify` is called. */
export async function createAccount(displayName = 'Paper Kite Games') {
  const username = `user-${randomBytes(4).toString('hex')}`;
  const [email, password] = [`${username}@example.test`, 'a-long-password'];
  const visitor = createLicet({ baseUrl: process.env.LICET_E2E_URL ?? '' });
  await visitor.auth.register({ email, password, displayName });

  async function verify(): Promise<void> {
    const [, token = ''] = (await mailedLink(email, '/verify')).split('?token=');
    await visitor.auth.verifyEmail({ token });
  }
  return { email, password, username, displayName, verify };
}

/** A verified and admitted user with a username, for a test that changes an account. */
export async function createUser(name?: string): Promise<NewUser> {
  const { email, password, username, displayName, verify } = await createAccount(name);
  await verify();
  const api = await apiAs(email, password);
  await api.account.updateUsername({ username });
  return { email, password, username, displayName, api };
}

export async function signInAs(page: Page, { email, password }: Pick<NewUser, 'email' | 'password'>): Promise<void> {
  await page.goto('/login');
  await submitLogin(page, email, password);
  await expect(page).toHaveURL('/home');
}
