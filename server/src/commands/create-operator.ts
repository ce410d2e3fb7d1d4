import { lacksDatabaseFile } from '../data-folder';
import { createUser } from '../features/accounts/create-account';
import { readEmailAddress } from '../features/accounts/email-address';
import { isDisabled } from '../features/accounts/is-disabled';
import { hashPassword } from '../features/accounts/passwords';
import { endLogins } from '../features/accounts/users';
import { giveRole } from '../features/operator/change-account';
import { systemClock } from '../platform/clock';
import type { Queryable } from '../platform/database/connection';
import { transact } from '../platform/transaction';
import { openMigratedDatabase } from '../runtime';
import { readNewPassword } from './read-password';
import { readSettings } from './settings';

/** Until they choose one. Their invites begin with it. */
const DISPLAY_NAME = 'The operator';

/** Opens the database only, so it needs no other part and can run beside the server. */
export async function createOperator(address: string, passwordFromStdin: boolean): Promise<void> {
  const email = readEmailAddress(address);
  const config = readSettings();
  if (lacksDatabaseFile(config)) {
    console.error(
      `Warning: This makes a new database in ${config.LICET_DATA_DIR}. If the server uses another, set its DATABASE_URL or LICET_DATA_DIR.`,
    );
  }
  const { db, description } = await openMigratedDatabase(config);
  try {
    console.log(`${await appoint(db, email, passwordFromStdin)}\nDatabase: ${description}`);
  } finally {
    await db.destroy();
  }
}

async function appoint(db: Queryable, email: string, passwordFromStdin: boolean): Promise<string> {
  const services = { db, clock: systemClock };
  const existing = await db('users').where({ email }).first();
  if (existing && (await isDisabled(db, existing.id))) {
    throw new Error(`${email} is disabled. Enable it in the operator console, or use another address.`);
  }
  if (existing && existing.email_verified_at !== null) {
    await transact(services, (change) => giveRole(change, existing, 'operator'));
    return `${email} is an operator. Their password is unchanged.`;
  }

  const password_hash = await hashPassword(await readNewPassword(passwordFromStdin));
  await transact(services, async (change) => {
    const user = existing ?? (await createUser(change, { email, password_hash, displayName: DISPLAY_NAME }));
    // Anyone could have signed up with an address that is not verified, so their password and logins go.
    await change.db('users').where({ id: user.id }).update({ password_hash, email_verified_at: change.now });
    await endLogins(change, user.id);
    await giveRole(change, user, 'operator');
  });
  return `${email} is an operator. Log in to see the set-up checklist.`;
}
