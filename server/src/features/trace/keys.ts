import type { AccountActor } from '../../access/actor';
import { authorize, may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { TraceKeyRow } from '../../platform/database/tables/trace';
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId, newSecret, sha256 } from '../../platform/ids';
import { Problem } from '../../platform/problems';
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

    const { secret, stored } = newClientSecret(1, now);
    const key: TraceKeyRow = {
      id: newId(),
      project_id: project.id,
      environment,
      name: body.name?.trim() || `${environment} key`,
      description: body.description?.trim() ?? '',
      client_id: `${environment.toLowerCase()}_${newId()}`,
      ...stored,
      created_by: actor.userId,
      created_at: now,
      disabled_at: null,
    };
    await db('trace_keys').insert(key);
    const data = { projectId: project.id, environment };
    await recordEvent(change, { type: 'trace_key.created', subjectId: key.id, audience: [project.owner_id], data });
    return presentKey(actor, project, key, secret);
  });

export const listTraceKeys: Handler<'listTraceKeys'> = async (request) => {
  const { db, actor, query } = request;
  const project = await findProject(request, query.projectId);
  authorize(actor, 'project.viewKeys', project);
  const keys = await db('trace_keys').where({ project_id: project.id }).orderBy('environment', 'desc');
  return keys.map((key) => presentKey(actor, project, key));
};

type StoredSecret = Pick<
  TraceKeyRow,
  'secret_hash' | 'secret_preview' | 'secret_created_at' | 'generation' | 'last_used_at'
>;

export function newClientSecret(generation: number, now: number): { secret: string; stored: StoredSecret } {
  // The prefix lets secret scanners, and people, recognise a leaked one.
  const secret = `licet_ts_${newSecret()}`;
  const kept = { secret_hash: sha256(secret), secret_preview: `licet_ts_…${secret.slice(-4)}` };
  return { secret, stored: { ...kept, secret_created_at: now, generation, last_used_at: null } };
}

export function presentKey(
  actor: AccountActor,
  project: ProjectRow,
  key: TraceKeyRow,
  clientSecret?: string,
): Schema<'TraceKey'> {
  const actions: Schema<'TraceKey'>['allowedActions'] = [
    'edit',
    key.environment === 'Build' ? 'regenerate' : 'replace',
    key.disabled_at === null ? 'disable' : 'enable',
  ];
  return {
    id: key.id,
    projectId: key.project_id,
    environment: key.environment,
    name: key.name,
    description: key.description,
    credentials: { clientId: key.client_id, clientSecretPreview: key.secret_preview, clientSecret },
    createdAt: iso(key.created_at),
    secretCreatedAt: iso(key.secret_created_at),
    disabledAt: optionalIso(key.disabled_at),
    lastUsedAt: optionalIso(key.last_used_at),
    allowedActions: may(actor, 'project.manageKeys', project) ? actions : [],
  };
}
