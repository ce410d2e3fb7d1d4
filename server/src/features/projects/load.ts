import { projectsVisibleTo } from '../../access/visibility';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { found } from '../../platform/problems';
import type { Change } from '../../platform/transaction';

export async function findProject({ db, actor }: Context, id: string): Promise<ProjectRow> {
  return found(await db('projects').where({ id }).where(projectsVisibleTo(actor.accountId)).first(), 'project');
}

export async function lockProject(change: Change<Context>, id: string): Promise<ProjectRow> {
  await change.db('projects').where({ id }).forUpdate().first('id');
  return findProject(change, id);
}
