import { anonymous, type AccountActor } from '../access/actor';
import { loadActor } from '../features/accounts/load-actor';
import { hashPassword, verifyPassword } from '../features/accounts/passwords';
import { handlers } from '../handlers';
import { present } from '../platform/collections';
import type { Queryable } from '../platform/database/connection';
import type { Services } from '../platform/services';
import { fold } from '../platform/text';
import { ACCOUNTS, type AccountName, type DemoAccount } from './catalog/accounts';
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
  const { db, clock } = stage;
  for (const { email, username, displayName, role = 'member', organization } of accounts) {
    await handlers.register({ ...requestBy(stage, anonymous), body: { email, password, displayName } });
    // The API has no operation that verifies an address, gives a role or sets a username.
    await db('users').where({ email }).update({ email_verified_at: clock.now(), role });
    const user = await actorOf(db, email);
    await setUsername(db, user.accountId, username);
    if (!organization) continue;
    await handlers.createOrganization({ ...requestBy(stage, user), body: { displayName: organization.displayName } });
    await setUsername(db, (await actorOf(db, email)).accountId, organization.username);
  }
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

async function setUsername(db: Queryable, id: string, username: string): Promise<void> {
  await db('accounts')
    .where({ id })
    .update({ username, username_key: fold(username) });
}
