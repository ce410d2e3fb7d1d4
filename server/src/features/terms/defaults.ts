import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { TermsDefaultsRow } from '../../platform/database/tables/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { transact } from '../../platform/transaction';

export async function termsDefaultsOf(db: Queryable, accountId: string): Promise<Schema<'TermsDefaults'>> {
  const saved = await db('terms_defaults').where({ account_id: accountId }).first();
  return saved ? fromJson(saved.terms) : { evaluationNeedsApproval: false };
}

export const getTermsDefaults: Handler<'getTermsDefaults'> = ({ db, actor }) => termsDefaultsOf(db, actor.accountId);

export const setTermsDefaults: Handler<'setTermsDefaults'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const id = actor.accountId;
    const row: TermsDefaultsRow = { account_id: id, terms: toJson(body), updated_at: now };
    await db('terms_defaults').insert(row).onConflict('account_id').merge();
    await recordEvent(change, { type: 'terms_defaults.changed', subjectId: id, audience: [id], data: body });
    return body;
  });
