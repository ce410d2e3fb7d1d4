import type { AccountActor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import type { SessionRow } from '../../platform/database/tables/accounts';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId, newSecret, sha256 } from '../../platform/ids';
import { found, Problem } from '../../platform/problems';
import { truncate } from '../../platform/text';
import { issueToken, TOKEN_SECONDS } from '../../platform/tokens';
import { type Change, transact } from '../../platform/transaction';
import { admitIfWelcome } from '../admission/admit';
import { deviceName } from './device-name';
import { loadActor, loadActorAs } from './load-actor';
import { wrongCredentials } from './passwords';
import { presentCurrentUser } from './present';
import {
  type BrowserRequest,
  clearRefreshCookie,
  IDLE_LIMIT_MS,
  readRefreshCookie,
  setRefreshCookie,
} from './refresh-cookie';
import { lockUser } from './users';

/** For a user who has proved who they are. If by a password, `provenHash` is the hash that it matched. */
export async function startSession(
  request: BrowserRequest,
  userId: string,
  provenHash?: string | null,
): Promise<Schema<'Session'>> {
  const actor = await welcome(request, userId, null);
  const cookie = { sessionId: newId(), secret: newSecret() };
  await transact({ ...request, actor }, async (change) => {
    // Checking a password is slow. A reset in the meantime has ended every login, and must end this one too.
    const user = await lockUser(change, userId);
    if (provenHash && provenHash !== user.password_hash) throw wrongCredentials();
    const device = deviceName(request.http.header('user-agent'));
    await change.db('sessions').insert({
      id: cookie.sessionId,
      user_id: userId,
      device,
      created_at: change.now,
      ...renewal(request, cookie.secret),
    });
    await recordEvent(change, { type: 'account.signed_in', subjectId: userId, audience: [userId], data: {} });
  });
  setRefreshCookie(request, cookie);
  return presentSession(request, actor, cookie.sessionId);
}

export const refreshSession: Handler<'refreshSession'> = async (request) => {
  const { db, clock } = request;
  const used = readRefreshCookie(request);
  const session =
    used && (await db('sessions').where({ id: used.sessionId }).where('expires_at', '>', clock.now()).first());
  if (!used || !session) throw signedOut(request);
  const { id } = session;
  const actor = await welcome(request, session.user_id, session.account_id);
  const answer = await presentSession(request, actor, id);

  // Last, so that no later failure can cost the browser its new cookie.
  const secret = newSecret();
  if (
    !(await db('sessions')
      .where({ id, refresh_hash: sha256(used.secret) })
      .update(renewal(request, secret)))
  ) {
    // This cookie has been used before, so two parties hold it. Neither keeps the login.
    await db('sessions').where({ id }).delete();
    throw signedOut(request);
  }
  setRefreshCookie(request, { sessionId: id, secret });
  return answer;
};

export const switchAccount: Handler<'switchAccount'> = async (request) => {
  const { db, body } = request;
  const { userId, sessionId = '' } = request.actor;
  const actor = found(await loadActorAs(db, userId, body.accountId), 'account');
  await db('sessions').where({ id: sessionId }).update({ account_id: actor.accountId });
  return presentSession(request, actor, sessionId);
};

export const logout: Handler<'logout'> = async (request) => {
  await transact(request, async (change) => {
    await endSession(change, change.actor.sessionId ?? '');
  });
  clearRefreshCookie(request.http);
};

/** Resolves to whether the caller had such a login. */
export async function endSession(change: Change<Context>, id: string): Promise<boolean> {
  const { userId } = change.actor;
  if (!(await change.db('sessions').where({ id, user_id: userId }).delete())) return false;
  await recordEvent(change, { type: 'account.signed_out', subjectId: userId, audience: [userId], data: {} });
  return true;
}

/** Someone who was turned away is looked at again each time they come back: a seat may have come free. */
async function welcome(request: BrowserRequest, userId: string, chosen: string | null): Promise<AccountActor> {
  const actor = await loadActor(request.db, userId, chosen);
  if (actor.role) return actor;
  await transact(request, async (change) => {
    const user = await lockUser(change, userId);
    if (user.email_verified_at !== null) await admitIfWelcome(change, user);
  });
  return loadActor(request.db, userId, chosen);
}

function renewal({ clock, http }: BrowserRequest, secret: string): Partial<SessionRow> {
  const now = clock.now();
  return {
    refresh_hash: sha256(secret),
    address: truncate(http.address, 64),
    refreshed_at: now,
    expires_at: now + IDLE_LIMIT_MS,
  };
}

async function presentSession(
  request: BrowserRequest,
  actor: AccountActor,
  session: string,
): Promise<Schema<'Session'>> {
  return {
    accessToken: await issueToken(request, { use: 'access', sub: actor.userId, session, account: actor.accountId }),
    expiresIn: TOKEN_SECONDS,
    user: await presentCurrentUser(request.db, actor),
  };
}

function signedOut({ http }: BrowserRequest): Problem {
  clearRefreshCookie(http);
  return new Problem('unauthenticated', 'You are signed out. Sign in again.');
}
