import { randomUUID } from 'node:crypto';
import { createLicet, type Licet, type OrganizationRole } from '@licet/sdk';
import { hash } from '@node-rs/argon2';
import { createUser } from '../../src/features/accounts/create-account';
import { markVerified } from '../../src/features/accounts/users';
import { transact } from '../../src/platform/transaction';
import type { TestServer } from './server';

export const password = 'a long test password';

export interface Person extends Licet {
  email: string;
  userId: string;
  /** The account that they act as. */
  accountId: string;
  token: () => string;
}

export function visitor(server: TestServer): Licet {
  return createLicet({ baseUrl: server.origin, maxRetries: 0 });
}

/** A client that signs in again when its token has expired. */
export async function signIn(server: TestServer, email: string, secret = password): Promise<Person> {
  const login = () => visitor(server).auth.login({ email, password: secret });
  let session = await login();
  const token = () => session.accessToken;
  const refreshToken = async () => (session = await login()).accessToken;
  const client = createLicet({ baseUrl: server.origin, token, refreshToken, maxRetries: 0 });
  return { ...client, email, token, userId: session.user.uid, accountId: session.user.account.id };
}

// A hash names its own cost, so the server checks this one at once. What the server hashes itself has the full cost.
const passwordHash = hash(password, { memoryCost: 8, timeCost: 1 });

/** A verified and admitted user. The tests of signing up go the long way, through the mail. */
export async function signUp(server: TestServer, displayName = 'Test Member'): Promise<Person> {
  const user = { email: `${randomUUID()}@example.test`, password_hash: await passwordHash, displayName };
  await transact(server.services, async (change) => markVerified(change, await createUser(change, user)));
  return signIn(server, user.email);
}

/** Signed in, but neither verified nor admitted. */
export async function signUpUnverified(server: TestServer): Promise<Person> {
  const email = `${randomUUID()}@example.test`;
  await visitor(server).auth.register({ email, password });
  return signIn(server, email);
}

/** The admin of a new organization, acting as it. */
export async function foundStudio(server: TestServer, displayName = 'Test Studio'): Promise<Person> {
  const founder = await signUp(server);
  await founder.organizations.create({ displayName });
  return signIn(server, founder.email);
}

export async function joinStudio(
  server: TestServer,
  admin: Person,
  role: OrganizationRole,
  person?: Person,
): Promise<Person> {
  const { userId, email } = person ?? (await signUp(server));
  await server.services
    .db('memberships')
    .insert({ user_id: userId, organization_id: admin.accountId, role, created_at: Date.now() });
  return signIn(server, email);
}
