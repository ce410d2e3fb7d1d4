import type { AccountActor } from '../access/actor';
import { createUser } from '../features/accounts/create-account';
import { loadActor } from '../features/accounts/load-actor';
import { hashPassword, verifyPassword } from '../features/accounts/passwords';
import { claimUsername } from '../features/accounts/usernames';
import { markVerified } from '../features/accounts/users';
import { handlers } from '../handlers';
import { present } from '../platform/collections';
import type { Queryable } from '../platform/database/connection';
import type { Services } from '../platform/services';
import { transact } from '../platform/transaction';
import { ACCOUNTS, type AccountName, type DemoAccount } from './catalog/accounts';
import { furnishStudio } from './furnish-studio';
import { requestBy, type BlankRequest, type Stage } from './requests';

const accounts: DemoAccount[] = Object.values(ACCOUNTS);
const emails = accounts.map((account) => account.email);

/** Carrying on would give someone's own account the demo's password, or the operator's role. */
export async function assertAddressesAreFree({ db }: Services): Promise<void> {
  const taken = await db('users').whereIn('email', emails).first();
  if (taken) {
    throw new Error(
      `The demo cannot be loaded, because ${taken.email} is already registered here. Start without --demo, or use an empty database.`,
    );
  }
}

export async function openAccounts(stage: Stage, password: string): Promise<void> {
  const { db } = stage;
  const password_hash = await hashPassword(password);
  for (const { email, username, displayName, role, organization } of accounts) {
    // Signing up would mail a link, so these take the steps that the link leads to.
    await transact(stage, async (change) => {
      const user = await createUser(change, { email, password_hash, displayName });
      await markVerified(change, user);
      await claimUsername(change, user.id, username);
      if (role) await change.db('users').where({ id: user.id }).update({ role });
    });
    if (!organization) continue;
    await handlers.createOrganization({ ...requestBy(stage, await actorOf(db, email)), body: organization });
  }
  await furnishStudio(await actAs(stage, 'studio'));
}

/** Makes the password that is printed the one that works, and ends the sign-ins made with another. */
export async function applyPassword({ db }: Services, password: string): Promise<void> {
  for (const user of await db('users').whereIn('email', emails)) {
    if (await verifyPassword(user.password_hash, password)) continue;
    const password_hash = await hashPassword(password);
    await db('sessions').where({ user_id: user.id }).delete();
    await db('users').where({ id: user.id }).update({ password_hash });
  }
}

export async function actAs(stage: Stage, name: AccountName): Promise<BlankRequest<AccountActor>> {
  return requestBy(stage, await actorOf(stage.db, ACCOUNTS[name].email));
}

async function actorOf(db: Queryable, email: string): Promise<AccountActor> {
  const user = present(await db('users').where({ email }).first(), email);
  return present(await loadActor(db, user.id), email);
}
