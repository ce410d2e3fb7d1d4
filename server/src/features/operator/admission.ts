import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import type { InviteRow, WaitlistRow } from '../../platform/database/tables/accounts';
import type { Context, Handler } from '../../platform/handler';
import type { Letter } from '../../platform/letters';
import { writeOption } from '../../platform/options';
import { readPage } from '../../platform/pagination';
import { found, invalidField } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { readEmailAddress } from '../accounts/email-address';
import { admit, countSeats, readSeatLimit } from '../admission/admit';
import { presentInvites, sendInvite, withdrawInvite } from '../admission/invites';
import { queueLetter } from '../mail/send-letter';
import { DEPLOYMENT, recordAction } from './record-action';

const seatIsReady: Letter = {
  subject: 'Your seat on Licet is ready',
  paragraphs: ['Your wait is over: your account has been admitted.'],
  action: { label: 'Log in', path: '/login' },
};

async function presentSeats(db: Queryable): Promise<Schema<'Seats'>> {
  return { limit: await readSeatLimit(db), used: await countSeats(db) };
}

export const getSeats: Handler<'getSeats'> = ({ db }) => presentSeats(db);

export const setSeatLimit: Handler<'setSeatLimit'> = (request) =>
  transact(request, async (change) => {
    await writeOption(change.db, 'seatLimit', change.body.limit);
    await recordAction(change, 'deployment.seat_limit_changed', DEPLOYMENT, change.body);
    return presentSeats(change.db);
  });

export const listWaitlist: Handler<'listWaitlist'> = async ({ db, query }) => {
  const order = { table: 'waitlist', column: 'created_at', direction: 'asc' } as const;
  const page = await readPage<WaitlistRow>(db, db('waitlist'), order, query);
  const emails = page.results.map((entry) => entry.email);
  const verified = await db('users').whereIn('email', emails).whereNotNull('email_verified_at').pluck('email');
  const results = page.results.map(({ id, email, created_at }) => ({
    id,
    email,
    verified: verified.includes(email),
    createdAt: iso(created_at),
  }));
  return { ...page, results };
};

async function takeOffWaitlist({ db }: Change<Context>, id: string): Promise<WaitlistRow> {
  const entry = found(await db('waitlist').where({ id }).forUpdate().first(), 'waitlist entry');
  await db('waitlist').where({ id }).delete();
  return entry;
}

export const admitFromWaitlist: Handler<'admitFromWaitlist'> = (request) =>
  transact(request, async (change) => {
    const { id, email } = await takeOffWaitlist(change, change.path.id);
    // An unverified account may not be its address's owner, so that one is reached by an invite too.
    const user = await change.db('users').where({ email }).whereNotNull('email_verified_at').first();
    if (user) {
      await admit(change, user);
      await queueLetter(change, email, seatIsReady);
    } else {
      await sendInvite(change, email);
    }
    const admission: Schema<'Admission'> = { outcome: user ? 'admitted' : 'invited' };
    await recordAction(change, 'waitlist_entry.admitted', id, admission);
    return admission;
  });

export const removeFromWaitlist: Handler<'removeFromWaitlist'> = (request) =>
  transact(request, async (change) => {
    const { id } = await takeOffWaitlist(change, change.path.id);
    await recordAction(change, 'waitlist_entry.removed', id, {});
  });

export const listPlatformInvites: Handler<'listPlatformInvites'> = async ({ db, query, clock }) => {
  const invites = db('invites').whereNull('organization_id').where('expires_at', '>', clock.now());
  const page = await readPage<InviteRow>(
    db,
    invites,
    { table: 'invites', column: 'created_at', direction: 'desc' },
    query,
  );
  return { ...page, results: await presentInvites(db, page.results) };
};

export const inviteToPlatform: Handler<'inviteToPlatform'> = (request) =>
  transact(request, async (change) => {
    const email = readEmailAddress(change.body.email);
    if (await change.db('users').where({ email }).whereNotNull('role').first('id')) {
      throw invalidField('/email', `${email} is already admitted.`, 'already-exists');
    }
    await change.db('waitlist').where({ email }).delete();
    return sendInvite(change, email);
  });

export const withdrawPlatformInvite: Handler<'withdrawPlatformInvite'> = (request) =>
  transact(request, async (change) => {
    const invite = change.db('invites').where({ id: change.path.id, organization_id: null }).forUpdate();
    await withdrawInvite(change, found(await invite.first(), 'invite'));
  });
