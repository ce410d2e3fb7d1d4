import { present } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import { fold } from '../../platform/text';
import { transact } from '../../platform/transaction';
import { DEFAULT_TERMS_ID, presentTerms } from '../terms/terms-of-service';
import { DEPLOYMENT, recordAction } from './record-action';

export const setUseCases: Handler<'setUseCases'> = (request) =>
  transact(request, async (change) => {
    const { db, body } = change;
    const useCases = body.useCases.map((name) => name.trim().replace(/\s+/g, ' '));
    useCases.forEach((name, index) => {
      if (!name) throw invalidField(`/useCases/${index}`, 'A use case needs a name.');
      if (useCases.findIndex((other) => fold(other) === fold(name)) < index) {
        throw invalidField(`/useCases/${index}`, `"${name}" is already on the list.`);
      }
    });
    await db('use_cases').delete();
    await db('use_cases').insert(useCases.map((name, position) => ({ name, position })));
    await recordAction(change, 'deployment.use_cases_changed', DEPLOYMENT, { useCases });
    return { useCases };
  });

export const reviseDefaultTerms: Handler<'reviseDefaultTerms'> = (request) =>
  transact(request, async (change) => {
    const { db, body, now } = change;
    const id = DEFAULT_TERMS_ID;
    const terms = present(await db('terms_of_service').where({ id }).forUpdate().first(), 'default terms');
    const text = body.text.replace(/\r\n/g, '\n').trim();
    if (!text) throw invalidField('/text', 'text must not be blank.');
    if (body.revision !== undefined && body.revision !== terms.revision) {
      throw new Problem(
        'stale-revision',
        'Someone revised the terms while you were editing. Copy your text and reload.',
      );
    }
    const current = await presentTerms(db, terms);
    if (current.revisions.current.content.text === text) return current;

    const revised = { revision: terms.revision + 1, updated_at: now };
    await db('terms_revisions').insert({ terms_id: id, revision: revised.revision, text, created_at: now });
    await db('terms_of_service').where({ id }).update(revised);
    await recordAction(change, 'deployment.terms_revised', DEPLOYMENT, { revision: revised.revision });
    return presentTerms(db, { ...terms, ...revised });
  });
