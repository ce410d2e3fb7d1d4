import { holds } from '../../access/permissions';
import { may } from '../../access/rules';
import { licensesVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { groupBy, namesWhere, present } from '../../platform/collections';
import { prepareLookups } from '../../platform/database/lookup';
import { prepareListRead } from '../../platform/database/prepared';
import type { LicenseRow, ProjectRow, ProjectStatusRow } from '../../platform/database/tables/licenses';
import type { TraceKeyRow } from '../../platform/database/tables/trace';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { PHASES } from '../licenses/lifecycle';
import { loadDealsOn, loadLinks } from '../licenses/load';
import { presentLicenses } from '../licenses/present';
import { presentLink } from '../licenses/present-parts';
import { presentKey } from '../trace/keys';
import { isRemovable } from './link-rules';

const readLicenses = prepareListRead<{ accountId: string }, LicenseRow>((db, ids, value) =>
  db('licenses')
    .whereIn('project_id', ids)
    .where(licensesVisibleTo(value('accountId')))
    .orderBy(['created_at', 'id']),
);

const readStatuses = prepareListRead<{ accountId: string }, ProjectStatusRow>((db, ids, value) =>
  db('project_statuses').where('account_id', value('accountId')).whereIn('project_id', ids),
);

const loadKeys = prepareLookups<TraceKeyRow>('project_id', (db, ids) =>
  db('trace_keys').whereIn('project_id', ids).orderBy('environment', 'desc'),
);

/** Built from the licenses that the caller may see, so one licensor learns nothing of another. */
export async function presentProjects(context: Context, projects: ProjectRow[]): Promise<Schema<'Project'>[]> {
  if (projects.length === 0) return [];
  const { db, actor } = context;
  const ids = projects.map((project) => project.id);
  const { accountId } = actor;
  const rows = await readLicenses(db, ids, { accountId });
  const links = await loadLinks(db, ids);
  const deals = await loadDealsOn(db, rows, projects, links);
  const licensesOf = groupBy(await presentLicenses(context, deals), (license) => license.projectId);
  const linksOf = groupBy(links, (link) => link.project_id);
  const putAway = await readStatuses(db, ids, { accountId });
  const ownIds = projects.filter((project) => may(actor, 'project.viewKeys', project)).map((project) => project.id);
  const keys = await loadKeys(db, ownIds);
  const account = await loadAccounts(
    db,
    projects.map((project) => project.owner_id),
  );

  const readsLicenses = holds(actor, 'licenses:read');
  return projects.map((project) => {
    const licenses = licensesOf.get(project.id) ?? [];
    const live = licenses.filter(({ status }) => status === 'Tentative' || status === 'Active');
    const assets = readsLicenses ? live.flatMap((license) => license.assets) : [];
    const status = putAway.find(({ project_id }) => project_id === project.id)?.status ?? 'Active';
    return {
      id: project.id,
      name: project.name,
      description: project.description,
      useCase: project.use_case,
      phase: PHASES.find((phase) => live.some((license) => license.phase === phase)) ?? 'Prototype',
      status,
      role: project.owner_id === actor.accountId ? 'Licensee' : 'Licensor',
      owner: account(project.owner_id),
      images: assets.flatMap((asset) => asset.previews.md ?? []),
      links: (linksOf.get(project.id) ?? []).map(presentLink),
      licenses: readsLicenses ? licenses : [],
      assets,
      applications: keys.filter((key) => key.project_id === project.id).map((key) => presentKey(actor, project, key)),
      createdAt: iso(project.created_at),
      allowedActions: allowedActions(context, project, status, live),
    };
  });
}

export async function presentProject(context: Context, project: ProjectRow): Promise<Schema<'Project'>> {
  return present((await presentProjects(context, [project]))[0], 'project');
}

function allowedActions(
  { actor }: Context,
  project: ProjectRow,
  status: Schema<'ProjectStatus'>,
  live: Schema<'License'>[],
): Schema<'ProjectAction'>[] {
  const edits = may(actor, 'project.edit', project);
  const keepsLists = holds(actor, 'projects:write');
  const checks: [Schema<'ProjectAction'>, boolean][] = [
    ['edit', edits],
    ['addAsset', edits && holds(actor, 'licenses:write')],
    ['addLink', edits],
    ['removePrototypeLink', edits && isRemovable('Prototype', live)],
    ['removeDevelopmentLink', edits && isRemovable('Development', live)],
    ['hide', keepsLists && status === 'Active'],
    ['archive', keepsLists && status !== 'Archived'],
    ['restore', keepsLists && status !== 'Active'],
    ['manageTraceKeys', may(actor, 'project.manageKeys', project)],
    ['viewEvents', holds(actor, 'reports:read')],
    ['importRevenue', may(actor, 'project.importRevenue', project)],
  ];
  return namesWhere(checks);
}
