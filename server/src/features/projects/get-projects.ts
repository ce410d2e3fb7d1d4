import type { Knex } from 'knex';
import { licensesVisibleTo, liveLicenses, projectsLicensingFrom } from '../../access/visibility';
import type { QueryOf, Schema } from '../../platform/api';
import { likeLiteral } from '../../platform/database/dialect';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { type PageRequest, readPage } from '../../platform/pagination';
import { fold } from '../../platform/text';
import { liveHoldings } from '../licenses/holdings';
import { PHASES } from '../licenses/lifecycle';
import { listUseCases } from '../terms/use-cases';
import { findProject } from './load';
import { presentProject, presentProjects } from './present';
import { whereProjectStatus } from './status';

export const getProject: Handler<'getProject'> = async (request) =>
  presentProject(request, await findProject(request, request.path.id));

export const listLicenseeProjects: Handler<'listLicenseeProjects'> = (request) =>
  filtered(request, request.db('projects').where({ owner_id: request.actor.accountId }), request.query);

export const listLicensorProjects: Handler<'listLicensorProjects'> = (request) =>
  filtered(request, request.db('projects').where(projectsLicensingFrom(request.actor.accountId)), request.query);

export const listAssetProjects: Handler<'listAssetProjects'> = (request) => {
  const { db, actor, query, clock } = request;
  const held = liveHoldings(db, clock.now())
    .where('license_assets.asset_id', query.assetId)
    .where(licensesVisibleTo(actor.accountId));
  if (query.role) held.where(query.role === 'Licensor' ? 'licensor_id' : 'licensee_id', actor.accountId);
  return pageOf(request, db('projects').whereIn('id', held.select('licenses.project_id')), query);
};

async function filtered(
  context: Context,
  projects: Knex.QueryBuilder,
  query: QueryOf<'listLicenseeProjects'>,
): Promise<Schema<'ProjectList'>> {
  const words = fold(query.query ?? '')
    .split(/[\s,]+/)
    .filter(Boolean);
  projects.where((any) => {
    for (const word of words) any.orWhereRaw("search_text like ? escape '!'", [`%${likeLiteral(word)}%`]);
  });
  whereProjectStatus(projects, context.actor.accountId, query.status ?? ['Active']);
  if (query.useCase) {
    const wanted = query.useCase.map(fold);
    const known = await listUseCases(context.db);
    projects.whereIn('use_case', [...query.useCase, ...known.filter((name) => wanted.includes(fold(name)))]);
  }
  if (query.phase) {
    const ranks = query.phase.map((phase) => PHASES.indexOf(phase));
    projects.whereRaw(`coalesce(?, 0) in (${ranks.join(', ')})`, [leastPhaseRank(context)]);
  }
  return pageOf(context, projects, query);
}

/** The SQL form of a project's phase: the least advanced among the live licenses that the caller sees. */
function leastPhaseRank({ db, actor, clock }: Context): Knex.QueryBuilder {
  const ranks = PHASES.map((phase, rank) => `when '${phase}' then ${rank}`).join(' ');
  return db('licenses')
    .whereRaw('licenses.project_id = projects.id')
    .where(licensesVisibleTo(actor.accountId))
    .where(liveLicenses(clock.now()))
    .select(db.raw(`min(case licenses.phase ${ranks} end)`));
}

async function pageOf(
  context: Context,
  projects: Knex.QueryBuilder,
  paging: PageRequest,
): Promise<Schema<'ProjectList'>> {
  const order = { table: 'projects', column: 'created_at', direction: 'desc' } as const;
  const page = await readPage<ProjectRow>(context.db, projects, order, paging);
  return { ...page, results: await presentProjects(context, page.results) };
}
