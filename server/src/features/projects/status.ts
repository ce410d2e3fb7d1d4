import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { transact } from '../../platform/transaction';
import { lockProject } from './load';
import { presentProject } from './present';

/** Whoever sees a project may put it away, since that changes nothing for anyone else. */
export const setProjectStatus: Handler<'setProjectStatus'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const project = await lockProject(change, path.id);
    const { status } = body;
    const key = { account_id: actor.accountId, project_id: project.id };

    await db('project_statuses').where(key).delete();
    if (status !== 'Active') await db('project_statuses').insert({ ...key, status, updated_at: now });
    await recordEvent(change, {
      type: 'project.status_changed',
      subjectId: project.id,
      audience: [actor.accountId],
      data: { status },
    });
    return presentProject(change, project);
  });

export function whereProjectStatus(
  projects: Knex.QueryBuilder,
  accountId: string,
  statuses: Schema<'ProjectStatus'>[],
): void {
  projects.whereRaw(
    `coalesce((select status from project_statuses where account_id = ? and project_id = projects.id), 'Active')
     in (${statuses.map(() => '?').join(', ')})`,
    [accountId, ...statuses],
  );
}
