import { holds } from '../../access/permissions';
import type { QueryOf, Schema } from '../../platform/api';
import type { Context, Handler } from '../../platform/handler';
import type { PageRequest } from '../../platform/pagination';
import { notFound } from '../../platform/problems';
import { tidyExternalId } from '../assets/identity';
import { presentAssets } from '../assets/present';
import { findProject } from '../projects/load';
import type { AssetSearch } from './asset-search';
import { findAssets } from './find-assets';
import { readSearch, useCaseClause } from './read-search';

export const listAssets: Handler<'listAssets'> = async (request) =>
  answer(request, await readSearch(request.db, {}), request.query);

export const searchAssets: Handler<'searchAssets'> = async (request) =>
  answer(request, await readMarketplaceSearch(request, request.query), request.query);

export const searchProjectAssets: Handler<'searchProjectAssets'> = async (request) => {
  const search = { exceptOwner: request.actor.accountId, ...(await readMarketplaceSearch(request, request.query)) };
  return answer(request, search, request.query, 100);
};

export const searchOwnedAssets: Handler<'searchOwnedAssets'> = async (request) => {
  const { db, actor, query } = request;
  const catalogue = { ownerId: actor.accountId, archived: query.archived ?? false };
  const externalId = query.externalId && tidyExternalId(query.externalId);
  return answer(request, { ...(await readSearch(db, query)), status: query.status, externalId, catalogue }, query);
};

/** A project can license what others own and allow for its use case. */
async function readMarketplaceSearch(context: Context, query: QueryOf<'searchAssets'>): Promise<AssetSearch> {
  const search = await readSearch(context.db, query);
  if (!query.project) return search;
  if (!holds(context.actor, 'projects:read')) throw notFound('project');
  const project = await findProject(context, query.project);
  return { ...search, clauses: [...search.clauses, useCaseClause([project.use_case])], exceptOwner: project.owner_id };
}

async function answer(
  context: Context,
  search: AssetSearch,
  request: PageRequest,
  defaultCount = 12,
): Promise<Schema<'AssetList'>> {
  const page = await findAssets(context.db, search, { ...request, count: request.count ?? defaultCount });
  return { ...page, results: await presentAssets(context, page.results) };
}
