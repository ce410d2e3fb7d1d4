import { termsVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { TermsOfServiceRow, TermsRevisionRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import { wholeList } from '../../platform/pagination';
import { found } from '../../platform/problems';
import { findAsset } from '../assets/load';

export const DEFAULT_TERMS_ID = 'default';

export async function findTerms({ db, actor, clock }: Context, id: string): Promise<TermsOfServiceRow> {
  const visible = db('terms_of_service').where({ id }).where(termsVisibleTo(actor.accountId, clock.now()));
  return found(await visible.first(), 'set of terms');
}

export async function currentRevision(db: Queryable, { id, revision }: TermsOfServiceRow): Promise<TermsRevisionRow> {
  return present(await db('terms_revisions').where({ terms_id: id, revision }).first(), 'revision');
}

function presentRevision({ revision, text, link, created_at }: TermsRevisionRow): Schema<'TermsRevision'> {
  return { revision, content: { text: text ?? undefined, link: link ?? undefined }, createdAt: iso(created_at) };
}

export async function presentTerms(db: Queryable, terms: TermsOfServiceRow): Promise<Schema<'TermsOfService'>> {
  return {
    id: terms.id,
    name: terms.name,
    updatedAt: iso(terms.updated_at),
    revisions: { current: presentRevision(await currentRevision(db, terms)) },
  };
}

export const listTermsOfService: Handler<'listTermsOfService'> = async ({ db, actor }) => {
  const own = await db('terms_of_service').where({ owner_id: actor.accountId }).orderBy('id');
  own.sort((one, other) => one.name.localeCompare(other.name, 'en'));
  return wholeList(await Promise.all(own.map((terms) => presentTerms(db, terms))));
};

export const getTermsOfService: Handler<'getTermsOfService'> = async (request) =>
  presentTerms(request.db, await findTerms(request, request.path.id));

export const getTermsRevision: Handler<'getTermsRevision'> = async (request) => {
  const { db, path } = request;
  const { id } = await findTerms(request, path.id);
  const revision = await db('terms_revisions').where({ terms_id: id, revision: path.revision }).first();
  return presentRevision(found(revision, 'revision'));
};

export const getAssetTermsOfService: Handler<'getAssetTermsOfService'> = async (request) => {
  const asset = await findAsset(request, request.path.assetId);
  return presentTerms(request.db, await findTerms(request, asset.terms_id ?? DEFAULT_TERMS_ID));
};
