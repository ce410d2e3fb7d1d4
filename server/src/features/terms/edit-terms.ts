import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { countRows } from '../../platform/database/count';
import type { TermsOfServiceRow, TermsRevisionRow } from '../../platform/database/tables/assets';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { invalidField, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { readWebAddress } from '../../platform/web-address';
import { lockAccount } from '../accounts/lock-account';
import { currentRevision, findTerms, presentTerms } from './terms-of-service';

const MAX_TERMS = 100;

type Content = Pick<TermsRevisionRow, 'text' | 'link'>;

export function isSameContent(one: Content, other: Content): boolean {
  return one.text === other.text && one.link === other.link;
}

export async function insertTerms(
  change: Change<Context>,
  ownerId: string,
  name: string,
  { text, link }: Content,
): Promise<TermsOfServiceRow> {
  const { db, now } = change;
  const terms = { id: newId(), owner_id: ownerId, name, revision: 1, updated_at: now };
  await db('terms_of_service').insert(terms);
  await db('terms_revisions').insert({ terms_id: terms.id, revision: 1, text, link, created_at: now });
  await recordEvent(change, { type: 'terms.created', subjectId: terms.id, audience: [ownerId], data: { name } });
  return terms;
}

export const createTermsOfService: Handler<'createTermsOfService'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body } = change;
    const name = trimmedText(body.name, '/name', 1);
    const content = readContent(body.content);
    await lockAccount(change, actor.accountId);
    if ((await countRows(db('terms_of_service').where({ owner_id: actor.accountId }))) >= MAX_TERMS) {
      throw new Problem('limit-reached', `An account makes up to ${MAX_TERMS} sets of terms. Delete an unused one.`);
    }
    return presentTerms(db, await insertTerms(change, actor.accountId, name, content));
  });

export const reviseTermsOfService: Handler<'reviseTermsOfService'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    await db('terms_of_service').where({ id: path.id }).forUpdate().first('id');
    const current = await findTerms(change, path.id);
    authorize(actor, 'terms.edit', current);
    if ((body.revision ?? current.revision) !== current.revision) {
      throw new Problem('stale-revision', 'Someone revised these terms while you were editing them.');
    }

    const { id } = current;
    const name = trimmedText(body.name, '/name', 1);
    const content = readContent(body.content);
    const isRevised = !isSameContent(content, await currentRevision(db, current));
    if (!isRevised && name === current.name) return presentTerms(db, current);

    const revision = current.revision + (isRevised ? 1 : 0);
    if (isRevised) await db('terms_revisions').insert({ terms_id: id, revision, ...content, created_at: now });
    const terms = { ...current, name, revision, updated_at: now };
    await db('terms_of_service').where({ id }).update(terms);
    const data = { name, revision };
    await recordEvent(change, { type: 'terms.revised', subjectId: id, audience: [actor.accountId], data });
    return presentTerms(db, terms);
  });

function readContent({ text, link }: Schema<'TermsOfServiceInput'>['content']): Content {
  if (text !== undefined && link === undefined) {
    return { text: trimmedText(text.replace(/\r\n/g, '\n'), '/content/text', 1), link: null };
  }
  if (link === undefined || text !== undefined) throw invalidField('/content', 'content takes either text or link.');
  const address = readWebAddress(link);
  if (!address) throw invalidField('/content/link', 'The link must be an http or https address.');
  return { text: null, link: address };
}
