import { authorize } from '../../access/rules';
import { liveLicenses } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { fold, sortKey, trimmedText, truncate } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { listUseCases, matchUseCase } from '../terms/use-cases';
import { lockProject } from './load';
import { presentProject } from './present';

export const createProject: Handler<'createProject'> = (request) =>
  transact(request, async (change) => presentProject(change, await startProject(change, change.body)));

export async function startProject(change: Change<Context>, body: Schema<'NewProject'>): Promise<ProjectRow> {
  const { db, actor, now } = change;
  const project: ProjectRow = {
    id: newId(),
    owner_id: actor.accountId,
    ...readText(body),
    use_case: matchUseCase(await listUseCases(db), body.useCase, '/useCase'),
    created_by: actor.userId,
    created_at: now,
    updated_at: now,
  };
  await db('projects').insert(project);
  await recordEvent(change, {
    type: 'project.created',
    subjectId: project.id,
    audience: [project.owner_id],
    data: { name: project.name, description: project.description },
  });
  return project;
}

export const updateProject: Handler<'updateProject'> = (request) =>
  transact(request, async (change) => {
    const project = await lockProject(change, change.path.id);
    return presentProject(change, await editProject(change, project, change.body));
  });

/** The project must be locked. */
export async function editProject(
  change: Change<Context>,
  project: ProjectRow,
  body: Partial<Schema<'NewProject'>>,
): Promise<ProjectRow> {
  const { db, actor, now } = change;
  authorize(actor, 'project.edit', project);

  const keepsUseCase = body.useCase === undefined || fold(body.useCase.trim()) === fold(project.use_case);
  const use_case = keepsUseCase
    ? project.use_case
    : matchUseCase(await listUseCases(db), body.useCase ?? '', '/useCase');
  if (!keepsUseCase && (await db('licenses').where({ project_id: project.id }).where(liveLicenses(now)).first('id'))) {
    throw new Problem('wrong-state', "A project's use case is fixed while it has a live license.");
  }

  const changes = { ...readText({ ...project, ...body }), use_case, updated_at: now };
  await db('projects').where({ id: project.id }).update(changes);
  const licensors = await db('licenses').where({ project_id: project.id }).distinct().pluck('licensor_id');
  await recordEvent(change, {
    type: 'project.updated',
    subjectId: project.id,
    audience: [project.owner_id, ...licensors],
    data: { name: changes.name, description: changes.description },
  });
  return { ...project, ...changes };
}

function readText(
  typed: Pick<Schema<'NewProject'>, 'name' | 'description'>,
): Pick<ProjectRow, 'name' | 'description' | 'name_key' | 'description_key' | 'search_text'> {
  const name = trimmedText(typed.name, '/name', 3);
  const description = typed.description?.trim() ?? '';
  return {
    name,
    description,
    name_key: sortKey(name),
    description_key: sortKey(description),
    search_text: truncate(fold(`${name}\n${description}`), 1000),
  };
}
