import type { Claims, SignInProvider } from '../../adapters/sign-in/provider';
import { isDuplicateKey } from '../../platform/database/dialect';
import type { UserRow } from '../../platform/database/tables/accounts';
import type { IdentityRow } from '../../platform/database/tables/sign-in';
import { recordEvent } from '../../platform/events/log';
import { newId } from '../../platform/ids';
import type { Letter } from '../../platform/letters';
import { oneLine, truncate } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { createUser } from '../accounts/create-account';
import { readEmailAddress } from '../accounts/email-address';
import { loadActor } from '../accounts/load-actor';
import type { BrowserRequest } from '../accounts/refresh-cookie';
import { endLogins, markVerified } from '../accounts/users';
import { queueLetter } from '../mail/send-letter';
import { removeTwoStep } from '../two-step/codes';

/** Undefined for a new identity without a verified address. It throws for a disabled account, and links nothing. */
export function findOrLinkIdentity(
  request: BrowserRequest,
  provider: SignInProvider,
  claims: Claims,
): Promise<IdentityRow | undefined> {
  const run = (): Promise<IdentityRow | undefined> =>
    transact(request, async (change) => {
      const known = await change.db('identities').where({ issuer: provider.issuer, subject: claims.subject }).first();
      const identity = known ?? (await link(change, provider, claims));
      if (identity) await loadActor(change.db, identity.user_id);
      return identity;
    });
  // Of two first sign-ins at once, the loser finds what the winner made.
  return run().catch((error: unknown) => {
    if (isDuplicateKey(error)) return run();
    throw error;
  });
}

async function link(
  change: Change<BrowserRequest>,
  { issuer, label }: SignInProvider,
  { subject, verifiedEmail, name }: Claims,
): Promise<IdentityRow | undefined> {
  if (!verifiedEmail) return undefined;
  const email = readEmailAddress(verifiedEmail);
  const existing = await change.db('users').where({ email }).forUpdate().first();
  if (existing?.email_verified_at === null) await dropCredentials(change, existing);
  else if (existing) await queueLetter(change, email, linkedLetter(label));

  const user = existing ?? (await createUser(change, { email, password_hash: null, displayName: readName(name) }));
  await markVerified(change, user);
  const identity = { id: newId(), user_id: user.id, issuer, subject, email, created_at: change.now };
  await change.db('identities').insert(identity);
  await recordEvent(change, {
    type: 'account.identity_linked',
    subjectId: user.id,
    audience: [user.id],
    data: { issuer },
  });
  return identity;
}

/** Anyone can sign up with another's address, and wait for its owner to arrive. */
async function dropCredentials(change: Change<unknown>, { id }: UserRow): Promise<void> {
  await change.db('users').where({ id }).update({ password_hash: null });
  await removeTwoStep(change.db, id);
  await endLogins(change, id);
}

/** Others see it, and some issuers give the address as the name. */
function readName(claimed = ''): string | undefined {
  const name = truncate(oneLine(claimed), 80).trim();
  return name && !name.includes('@') ? name : undefined;
}

function linkedLetter(label: string): Letter {
  return {
    subject: `You can now log in with ${label}`,
    paragraphs: [
      `Someone logged in to your Licet account with ${label}, which vouched for this address. If this was not you, tell the operator of this service at once.`,
    ],
  };
}
