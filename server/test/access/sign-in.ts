import { randomUUID } from 'node:crypto';
import { DAY } from '../../src/platform/clock';
import type { MailTokenRow } from '../../src/platform/database/tables/accounts';
import { newId, newSecret, sha256 } from '../../src/platform/ids';
import { password, signUpUnverified } from '../support/people';
import type { Cast } from './cast';
import { everyone, type Expectation, members, signedIn } from './expectations';

const newAddress = () => `${randomUUID()}@example.test`;

/** A token as if it had been mailed. */
async function mailed({ server }: Cast, purpose: MailTokenRow['purpose'], subject_id: string, email: string) {
  const token = newSecret();
  const expires_at = Date.now() + DAY;
  await server.services
    .db('mail_tokens')
    .insert({ id: newId(), purpose, subject_id, email, secret_hash: sha256(token), expires_at });
  return token;
}

async function mailedToNewUser(cast: Cast, purpose: MailTokenRow['purpose']) {
  const { userId, email } = await signUpUnverified(cast.server);
  return mailed(cast, purpose, userId, email);
}

async function invite(cast: Cast, email: string) {
  const id = newId();
  await cast.server.services
    .db('invites')
    .insert({ id, email, invited_by: cast.owner.userId, created_at: 0, expires_at: Date.now() + DAY });
  return mailed(cast, 'invite', id, email);
}

const byAddress = { allowed: everyone, call: () => ({ body: { email: newAddress() } }) };
const withNewName = { allowed: members, call: () => ({ body: { username: newId() } }) };

export const signInExpectations: Record<string, Expectation> = {
  resendVerification: byAddress,
  requestPasswordReset: byAddress,
  joinWaitlist: byAddress,
  verifyEmail: {
    allowed: everyone,
    call: async (cast) => ({ body: { token: await mailedToNewUser(cast, 'verify') } }),
  },
  resetPassword: {
    allowed: everyone,
    call: async (cast) => ({ body: { token: await mailedToNewUser(cast, 'reset'), password } }),
  },
  lookupInvite: { allowed: everyone, call: async (cast) => ({ body: { token: await invite(cast, newAddress()) } }) },
  acceptInvite: {
    allowed: signedIn,
    async call(cast, caller) {
      // Accepting would admit the one role that must stay outside.
      const standIn = caller === cast.people.get('unadmitted') ? await signUpUnverified(cast.server) : undefined;
      return {
        token: standIn?.token(),
        body: { token: await invite(cast, (standIn ?? caller)?.email ?? newAddress()) },
      };
    },
  },

  changePassword: { allowed: signedIn, call: () => ({ body: { currentPassword: password, newPassword: password } }) },
  changeEmail: { allowed: signedIn, call: () => ({ body: { currentPassword: password, email: newAddress() } }) },
  listDevices: { allowed: signedIn },
  signOutDevice: {
    allowed: ['stranger'],
    unseen: signedIn.filter((role) => role !== 'stranger'),
    async call({ server, people }) {
      const { db } = server.services;
      const [session] = await db('sessions').where({ user_id: people.get('stranger')?.userId });
      const id = newId();
      await db('sessions').insert({ ...session, id });
      return { path: { id } };
    },
  },
  updateProfile: { allowed: members, call: () => ({ body: { displayName: 'Renamed' } }) },
  validateUsername: withNewName,
  updateUsername: withNewName,
  switchAccount: {
    allowed: members,
    call: ({ owner }, caller) => ({ body: { accountId: (caller ?? owner).accountId } }),
  },
};
