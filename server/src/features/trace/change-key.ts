import { authorize } from '../../access/rules';
import { projectsVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { TraceKeyRow } from '../../platform/database/tables/trace';
import type { EventData } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { isLive } from '../licenses/lifecycle';
import { loadDeals } from '../licenses/load';
import { noteOnLicense } from '../licenses/save';
import { newClientSecret, presentKey } from './keys';

interface LockedKey {
  project: ProjectRow;
  key: TraceKeyRow;
}

export const updateTraceKey: Handler<'updateTraceKey'> = (request) =>
  transact(request, async (change) => {
    const { path, body, now } = change;
    const { project, key } = await lockKey(change, path.applicationId);
    if (body.regenerateSecret && key.environment === 'Launch') {
      throw new Problem(
        'wrong-state',
        'A Launch key is generated once. If its secret is leaked or lost, replace it, giving a reason.',
      );
    }

    const fresh = body.regenerateSecret ? newClientSecret(key.generation + 1, now) : undefined;
    const name = body.name?.trim() || key.name;
    const changed = { ...key, name, description: body.description?.trim() ?? key.description, ...fresh?.stored };
    const data = { ...subjectOf(key), regenerated: fresh !== undefined };
    return saveKey(change, { project, key: changed }, 'trace_key.updated', data, fresh?.secret);
  });

export const replaceTraceKey: Handler<'replaceTraceKey'> = (request) =>
  transact(request, async (change) => {
    const { db, path, body, now } = change;
    const { project, key } = await lockKey(change, path.applicationId);
    const reason = trimmedText(body.reason, '/reason', 1);

    // Only a Launch key's reports bill, so only it is any concern of the licensors.
    if (key.environment === 'Launch') {
      const licenses = await db('licenses').where({ project_id: project.id }).orderBy('id').forUpdate();
      const live = licenses.filter((license) => isLive(license, now));
      for (const deal of await loadDeals(db, live)) {
        await noteOnLicense(change, deal, { type: 'license.key_replaced', comment: reason });
      }
    }
    const { secret, stored } = newClientSecret(key.generation + 1, now);
    const data = { ...subjectOf(key), reason };
    return saveKey(change, { project, key: { ...key, ...stored } }, 'trace_key.replaced', data, secret);
  });

export const disableTraceKey: Handler<'disableTraceKey'> = (request) =>
  transact(request, async (change) => {
    const { project, key } = await lockKey(change, change.path.applicationId);
    if (key.disabled_at !== null) throw new Problem('wrong-state', 'This key is already disabled.');
    // The new generation stops its tokens, and keeps them stopped if it is enabled again.
    const disabled = { ...key, disabled_at: change.now, generation: key.generation + 1 };
    return saveKey(change, { project, key: disabled }, 'trace_key.disabled', subjectOf(key));
  });

export const enableTraceKey: Handler<'enableTraceKey'> = (request) =>
  transact(request, async (change) => {
    const { project, key } = await lockKey(change, change.path.applicationId);
    if (key.disabled_at === null) throw new Problem('wrong-state', 'This key is not disabled.');
    return saveKey(change, { project, key: { ...key, disabled_at: null } }, 'trace_key.enabled', subjectOf(key));
  });

async function lockKey({ db, actor }: Change<Context>, id: string): Promise<LockedKey> {
  const [projectId] = await db('trace_keys').where({ id }).pluck('project_id');
  const visible = db('projects')
    .where({ id: found(projectId, 'trace key') })
    .where(projectsVisibleTo(actor.accountId));
  const project = found(await visible.forUpdate().first(), 'trace key');
  authorize(actor, 'project.manageKeys', project);
  return { project, key: found(await db('trace_keys').where({ id }).forUpdate().first(), 'trace key') };
}

function subjectOf({ project_id, environment }: TraceKeyRow): EventData['trace_key.created'] {
  return { projectId: project_id, environment };
}

async function saveKey<Type extends Extract<keyof EventData, `trace_key.${string}`>>(
  change: Change<Context>,
  { project, key }: LockedKey,
  type: Type,
  data: EventData[Type],
  secret?: string,
): Promise<Schema<'TraceKey'>> {
  const { id, ...values } = key;
  await change.db('trace_keys').where({ id }).update(values);
  await recordEvent(change, { type, subjectId: id, audience: [project.owner_id], data });
  return presentKey(change.actor, project, key, secret);
}
