import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { TermsOfServiceRow } from '../../platform/database/tables/assets';
import type { Handler } from '../../platform/handler';
import { found } from '../../platform/problems';
import { findAsset } from '../assets/load';

export const DEFAULT_TERMS_ID = 'default';

export async function findTerms(db: Queryable, id: string): Promise<TermsOfServiceRow> {
  return found(await db('terms_of_service').where({ id }).first(), 'set of terms');
}

export async function presentTerms(db: Queryable, terms: TermsOfServiceRow): Promise<Schema<'TermsOfService'>> {
  const { revision } = terms;
  const { text, link } = present(
    await db('terms_revisions').where({ terms_id: terms.id, revision }).first(),
    'revision',
  );
  return {
    id: terms.id,
    name: terms.name,
    updatedAt: iso(terms.updated_at),
    revisions: { current: { revision, content: { text: text ?? undefined, link: link ?? undefined } } },
  };
}

export const getTermsOfService: Handler<'getTermsOfService'> = async ({ db, path }) =>
  presentTerms(db, await findTerms(db, path.id));

export const getTermsRevision: Handler<'getTermsRevision'> = async ({ db, path: { id, revision } }) => {
  const { text, link } = found(await db('terms_revisions').where({ terms_id: id, revision }).first(), 'revision');
  return { revision, content: { text: text ?? undefined, link: link ?? undefined } };
};

export const getAssetTermsOfService: Handler<'getAssetTermsOfService'> = async (request) => {
  await findAsset(request, request.path.assetId);
  return presentTerms(request.db, await findTerms(request.db, DEFAULT_TERMS_ID));
};
