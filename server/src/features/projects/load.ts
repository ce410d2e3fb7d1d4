import { projectsVisibleTo } from '../../access/visibility';
import { projectsById } from '../../platform/database/by-id';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import type { Change } from '../../platform/transaction';

export async function findProject({ db, actor }: Context, id: string): Promise<ProjectRow> {
  const [project] = await projectsById(db, [id]);
  // The row itself settles the commoner case.
  if (project?.owner_id === actor.accountId) return project;
  return found(await db('projects').where({ id }).where(projectsVisibleTo(actor.accountId)).first(), 'project');
}

export async function lockProject(change: Change<Context>, id: string): Promise<ProjectRow> {
  await change.db('projects').where({ id }).forUpdate().first('id');
  return findProject(change, id);
}
