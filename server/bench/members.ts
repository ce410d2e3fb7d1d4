import { createLicet, type Licet } from '@licet/sdk';
import type { Knex } from 'knex';

const PASSWORD = 'a password for the benchmark';

export async function signIn(baseUrl: string, email: string): Promise<string> {
  return (await createLicet({ baseUrl }).auth.login({ email, password: PASSWORD })).accessToken;
}

/** Registers a person, and admits them without the mail. */
export async function admit(baseUrl: string, db: Knex, email: string): Promise<Licet> {
  await createLicet({ baseUrl }).auth.register({ email, password: PASSWORD });
  await db('users').where({ email }).update({ email_verified_at: 1, role: 'member' });
  return createLicet({ baseUrl, token: await signIn(baseUrl, email) });
}
