import { DAY, HOUR } from '../../platform/clock';
import type { MailTokenRow } from '../../platform/database/tables/accounts';
import type { Exchange } from '../../platform/handler';
import { newId, newSecret, sha256 } from '../../platform/ids';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import type { LinkLetter } from '../../platform/letters';
import { invalidField, type Problem } from '../../platform/problems';
import { limitRate, networkOf } from '../../platform/rate-limits';
import type { Services } from '../../platform/services';
import type { Change } from '../../platform/transaction';
import { MAIL_ATTEMPTS, renderLetter } from './send-letter';

type Purpose = MailTokenRow['purpose'];

export const LINK_LIFETIME_MS: Record<Purpose, number> = {
  verify: DAY,
  'change-email': DAY,
  reset: HOUR,
  invite: 14 * DAY,
};

/** Mails a single-use link, which replaces any earlier one for the same purpose and subject. */
export async function mailLink(
  change: Change<unknown>,
  token: Pick<MailTokenRow, 'purpose' | 'subject_id' | 'email'>,
  letter: LinkLetter,
): Promise<void> {
  const { db, now } = change;
  const id = newId();
  await db('mail_tokens').where({ purpose: token.purpose, subject_id: token.subject_id }).delete();
  await db('mail_tokens').insert({ ...token, id, expires_at: now + LINK_LIFETIME_MS[token.purpose] });
  await enqueueJob(change, 'mail.link', { tokenId: id, letter });
}

export const sendMailedLink: Job<'mail.link'> = {
  concurrency: 2,
  maxAttempts: MAIL_ATTEMPTS,
  async run({ db, mail, clock, settings }, { tokenId, letter }) {
    const token = await db('mail_tokens').where({ id: tokenId }).where('expires_at', '>', clock.now()).first();
    if (!token) return;
    const secret = newSecret();
    await db('mail_tokens')
      .where({ id: tokenId })
      .update({ secret_hash: sha256(secret) });
    const action = { ...letter.action, path: `${letter.action.path}?token=${secret}` };
    await mail.send(renderLetter(token.email, { ...letter, action }, settings.publicUrl));
  },
};

export function spentLink(pointer = '/token'): Problem {
  return invalidField(pointer, 'This link has expired or was already used. Ask for a new one.', 'invalid-token');
}

export async function findToken(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  secret: string,
  purposes: Purpose[],
  pointer?: string,
): Promise<MailTokenRow> {
  const token = await db('mail_tokens')
    .where({ secret_hash: sha256(secret) })
    .first();
  if (!token || !purposes.includes(token.purpose) || token.expires_at <= clock.now()) throw spentLink(pointer);
  return token;
}

/** Of two requests with one token, only the one that deletes it goes on. */
export async function spendToken({ db }: Change<unknown>, token: MailTokenRow, pointer?: string): Promise<void> {
  if (!(await db('mail_tokens').where({ id: token.id }).delete())) throw spentLink(pointer);
}

type Caller = Pick<Services, 'limiter'> & { http: Exchange };

/** Before mail goes to an address that the caller names. */
export function limitMail(caller: Caller, email: string): Promise<void> {
  return limitRate(caller, [
    ['mailFromNetwork', networkOf(caller.http.address)],
    ['mailToAddress', email],
  ]);
}

/** Before the token of a mailed link is looked up. */
export function limitTokenGuesses(caller: Caller): Promise<void> {
  return limitRate(caller, [['mailedToken', networkOf(caller.http.address)]]);
}
