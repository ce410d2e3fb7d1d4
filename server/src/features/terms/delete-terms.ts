import { authorize } from '../../access/rules';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { findTerms } from './terms-of-service';

export const deleteTermsOfService: Handler<'deleteTermsOfService'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path } = change;
    await db('terms_of_service').where({ id: path.id }).forUpdate().first('id');
    const terms = await findTerms(change, path.id);
    authorize(actor, 'terms.edit', terms);
    const { id, name } = terms;
    const obstacle = await obstacleToDeleting(db, id, actor.accountId);
    if (obstacle) throw new Problem('wrong-state', obstacle);

    await db('terms_revisions').where({ terms_id: id }).delete();
    await db('terms_of_service').where({ id }).delete();
    await recordEvent(change, { type: 'terms.deleted', subjectId: id, audience: [actor.accountId], data: { name } });
  });

async function obstacleToDeleting(db: Queryable, id: string, ownerId: string): Promise<string | undefined> {
  if (await db('terms_acceptances').where({ terms_id: id }).first('terms_id')) {
    return 'A licensee has accepted these terms, so they stay on record.';
  }
  const asset = await db('assets').where({ terms_id: id }).orderBy('id').first('title', 'archived_at');
  if (asset) {
    const kind = asset.archived_at === null ? 'asset' : 'archived asset';
    return `The ${kind} "${asset.title}" uses these terms. Give it others first.`;
  }
  const presets = await db('terms_presets').where({ owner_id: ownerId }).orderBy('name_key');
  const preset = presets.find(({ terms }) => fromJson(terms).tosId === id);
  return preset && `The preset "${preset.name}" uses these terms. Delete it first.`;
}
