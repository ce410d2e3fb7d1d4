import type { AccountActor } from '../../access/actor';
import { authorize, may } from '../../access/rules';
import { projectsVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { TraceKeyRow } from '../../platform/database/tables/trace';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId, newSecret, sha256 } from '../../platform/ids';
import { wholeList } from '../../platform/pagination';
import { found, Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { findProject, lockProject } from '../projects/load';

export const createTraceKey: Handler<'createTraceKey'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const { environment } = body;
    const project = await lockProject(change, body.projectId);
    authorize(actor, 'project.manageKeys', project);
    if (await db('trace_keys').where({ project_id: project.id, environment }).first('id')) {
      throw new Problem('already-exists', `This project already has a ${environment} key.`);
    }

    const { secret, stored } = newClientSecret();
    const key: TraceKeyRow = {
      id: newId(),
      project_id: project.id,
      environment,
      name: body.name?.trim() || `${environment} key`,
      description: body.description?.trim() ?? '',
      client_id: `${environment.toLowerCase()}_${newId()}`,
      ...stored,
      generation: 1,
      created_by: actor.userId,
      created_at: now,
      last_used_at: null,
    };
    await db('trace_keys').insert(key);
    const data = { projectId: project.id, environment };
    await recordEvent(change, { type: 'trace_key.created', subjectId: key.id, audience: [project.owner_id], data });
    return presentKey(actor, project, key, secret);
  });

export const updateTraceKey: Handler<'updateTraceKey'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body } = change;
    const key = found(await db('trace_keys').where({ id: path.applicationId }).forUpdate().first(), 'trace key');
    const visible = db('projects').where({ id: key.project_id }).where(projectsVisibleTo(actor.accountId));
    const project = found(await visible.first(), 'trace key');
    authorize(actor, 'project.manageKeys', project);
    if (body.regenerateSecret && key.environment === 'Launch') {
      throw new Problem('wrong-state', 'A Launch key is generated once. Its secret cannot be regenerated.');
    }

    const fresh = body.regenerateSecret ? newClientSecret() : undefined;
    const changes = {
      name: body.name?.trim() || key.name,
      description: body.description?.trim() ?? key.description,
      ...(fresh && { ...fresh.stored, generation: key.generation + 1 }),
    };
    await db('trace_keys').where({ id: key.id }).update(changes);
    const data = { projectId: project.id, environment: key.environment, regenerated: fresh !== undefined };
    await recordEvent(change, { type: 'trace_key.updated', subjectId: key.id, audience: [project.owner_id], data });
    return presentKey(actor, project, { ...key, ...changes }, fresh?.secret);
  });

export const listTraceKeys: Handler<'listTraceKeys'> = async (request) => {
  const { db, actor, query } = request;
  const project = await findProject(request, query.projectId);
  authorize(actor, 'project.viewKeys', project);
  const keys = await db('trace_keys').where({ project_id: project.id }).orderBy('environment', 'desc');
  return wholeList(keys.map((key) => presentKey(actor, project, key)));
};

function newClientSecret(): { secret: string; stored: Pick<TraceKeyRow, 'secret_hash' | 'secret_preview'> } {
  // The prefix lets secret scanners, and people, recognise a leaked one.
  const secret = `licet_ts_${newSecret()}`;
  return { secret, stored: { secret_hash: sha256(secret), secret_preview: `licet_ts_…${secret.slice(-4)}` } };
}

export function presentKey(
  actor: AccountActor,
  project: ProjectRow,
  key: TraceKeyRow,
  clientSecret?: string,
): Schema<'TraceKey'> {
  const actions: Schema<'TraceKey'>['allowedActions'] = key.environment === 'Build' ? ['edit', 'regenerate'] : ['edit'];
  return {
    id: key.id,
    projectId: key.project_id,
    environment: key.environment,
    name: key.name,
    description: key.description,
    credentials: { clientId: key.client_id, clientSecretPreview: key.secret_preview, clientSecret },
    createdAt: iso(key.created_at),
    lastUsedAt: optionalIso(key.last_used_at),
    allowedActions: may(actor, 'project.manageKeys', project) ? actions : [],
  };
}
