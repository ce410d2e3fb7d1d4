import { holds } from '../../access/permissions';
import { may } from '../../access/rules';
import { licensesVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { groupBy, present } from '../../platform/collections';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { PHASES } from '../licenses/lifecycle';
import { loadDeals, loadLinks } from '../licenses/load';
import { presentLicenses } from '../licenses/present';
import { presentLink } from '../licenses/present-parts';

/** Built from the licenses that the caller may see, so one licensor learns nothing of another. */
export async function presentProjects(context: Context, projects: ProjectRow[]): Promise<Schema<'Project'>[]> {
  if (projects.length === 0) return [];
  const { db, actor } = context;
  const ids = projects.map((project) => project.id);
  const rows = await db('licenses')
    .whereIn('project_id', ids)
    .where(licensesVisibleTo(actor.accountId))
    .orderBy(['created_at', 'id']);
  const licensesOf = groupBy(await presentLicenses(context, await loadDeals(db, rows)), (license) => license.projectId);
  const linksOf = groupBy(await loadLinks(db, ids), (link) => link.project_id);
  const account = await loadAccounts(
    db,
    projects.map((project) => project.owner_id),
  );

  const readsLicenses = holds(actor, 'licenses:read');
  return projects.map((project) => {
    const licenses = licensesOf.get(project.id) ?? [];
    const live = licenses.filter(({ status }) => status === 'Tentative' || status === 'Active');
    const assets = readsLicenses ? live.flatMap((license) => license.assets) : [];
    return {
      id: project.id,
      name: project.name,
      description: project.description,
      useCase: project.use_case,
      phase: PHASES.find((phase) => live.some((license) => license.phase === phase)) ?? 'Prototype',
      status: 'Active',
      role: project.owner_id === actor.accountId ? 'Licensee' : 'Licensor',
      owner: account(project.owner_id),
      images: assets.flatMap((asset) => asset.previews.md ?? []),
      links: (linksOf.get(project.id) ?? []).map(presentLink),
      licenses: readsLicenses ? licenses : [],
      assets,
      createdAt: iso(project.created_at),
      allowedActions: allowedActions(context, project),
    };
  });
}

export async function presentProject(context: Context, project: ProjectRow): Promise<Schema<'Project'>> {
  return present((await presentProjects(context, [project]))[0], 'project');
}

function allowedActions({ actor }: Context, project: ProjectRow): Schema<'ProjectAction'>[] {
  const actions: Schema<'ProjectAction'>[] = may(actor, 'project.edit', project)
    ? ['edit', 'addLink', 'removeLink']
    : [];
  if (may(actor, 'project.edit', project) && holds(actor, 'licenses:write')) actions.push('addAsset');
  if (may(actor, 'project.manageKeys', project)) actions.push('manageTraceKeys');
  return actions;
}
