import { z } from 'zod';
import type { AccountActor, Actor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import { DAY } from '../../platform/clock';
import { recordEvent } from '../../platform/events/log';
import type { Context, Exchange, Handler } from '../../platform/handler';
import { newId, newSecret, sha256 } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { readSigned, sign } from '../../platform/signatures';
import { issueToken, TOKEN_SECONDS } from '../../platform/tokens';
import { transact } from '../../platform/transaction';
import { readEmailAddress } from './email-address';
import { loadActor } from './load-actor';
import { verifyPassword } from './passwords';
import { presentCurrentUser } from './present';

const COOKIE = 'licet_refresh';
const COOKIE_PATH = '/api/auth';
const IDLE_LIMIT_MS = 30 * DAY;

const cookieSchema = z.tuple([z.string(), z.string()]);

type SessionRequest = Context<Actor> & { http: Exchange };

export const login: Handler<'login'> = async (request) => {
  const { db, body } = request;
  const user = await db('users')
    .where({ email: readEmailAddress(body.email) })
    .first();
  const isRight = await verifyPassword(user?.password_hash, body.password);
  if (!user || !isRight) throw new Problem('invalid-credentials', 'Incorrect email or password');

  const actor = await loadActor(db, user.id);
  const [id, secret] = [newId(), newSecret()];
  await transact({ ...request, actor }, async (change) => {
    const { now } = change;
    await change.db('sessions').insert({ id, user_id: user.id, created_at: now, ...renewal(secret, now) });
    await recordEvent(change, { type: 'account.signed_in', subjectId: user.id, audience: [user.id], data: {} });
  });
  return grant(request, actor, id, secret);
};

export const refreshSession: Handler<'refreshSession'> = async (request) => {
  const { db, clock, keyring, http } = request;
  const [id, used] = cookieSchema.safeParse(readSigned(keyring, COOKIE, http.cookie(COOKIE) ?? '')).data ?? [];
  const session = id && (await db('sessions').where({ id }).where('expires_at', '>', clock.now()).first());
  if (!session || !used) throw signedOut(http);

  const secret = newSecret();
  const rotated = await db('sessions')
    .where({ id, refresh_hash: sha256(used) })
    .update(renewal(secret, clock.now()));
  if (!rotated) {
    // We signed this cookie and it has been used before, so two parties hold it. Neither keeps the login.
    await db('sessions').where({ id }).delete();
    throw signedOut(http);
  }
  return grant(request, await loadActor(db, session.user_id), session.id, secret);
};

export const logout: Handler<'logout'> = async (request) => {
  const { userId, sessionId = '' } = request.actor;
  await transact(request, async (change) => {
    await change.db('sessions').where({ id: sessionId }).delete();
    await recordEvent(change, { type: 'account.signed_out', subjectId: userId, audience: [userId], data: {} });
  });
  clearCookie(request.http);
};

export const getCurrentUser: Handler<'getCurrentUser'> = ({ db, actor }) => presentCurrentUser(db, actor);

function renewal(secret: string, now: number): { refresh_hash: string; refreshed_at: number; expires_at: number } {
  return { refresh_hash: sha256(secret), refreshed_at: now, expires_at: now + IDLE_LIMIT_MS };
}

async function grant(
  request: SessionRequest,
  actor: AccountActor,
  id: string,
  secret: string,
): Promise<Schema<'Session'>> {
  request.http.setCookie(COOKIE, sign(request.keyring, COOKIE, [id, secret]), {
    path: COOKIE_PATH,
    maxAgeMs: IDLE_LIMIT_MS,
  });
  return {
    accessToken: await issueToken(request, { use: 'access', sub: actor.userId, session: id, account: actor.accountId }),
    expiresIn: TOKEN_SECONDS,
    user: await presentCurrentUser(request.db, actor),
  };
}

function clearCookie(http: Exchange): void {
  http.setCookie(COOKIE, '', { path: COOKIE_PATH, maxAgeMs: 0 });
}

function signedOut(http: Exchange): Problem {
  clearCookie(http);
  return new Problem('unauthenticated', 'You are signed out. Sign in again.');
}
