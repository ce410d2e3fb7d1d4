import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { ProjectLinkRow, ProjectRow } from '../../platform/database/tables/licenses';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { found, invalidField, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { readWebAddress } from '../../platform/web-address';
import { isLive, PHASES } from '../licenses/lifecycle';
import { loadLinks } from '../licenses/load';
import { presentLink } from '../licenses/present-parts';
import { readComment, saveLicense } from '../licenses/save';
import { isRemovable } from './link-rules';
import { lockProject } from './load';

const MAX_LINKS = 100;

export const addProjectLink: Handler<'addProjectLink'> = (request) =>
  transact(request, async (change) => {
    const project = await lockProject(change, change.path.id);
    return presentLink(await addLink(change, project, change.body));
  });

/** The project must be locked. */
export async function addLink(
  change: Change<Context>,
  project: ProjectRow,
  body: Schema<'NewProjectLink'>,
): Promise<ProjectLinkRow> {
  const { db, actor, now } = change;
  authorize(actor, 'project.edit', project);
  const url = readWebAddress(body.url);
  if (!url) throw invalidField('/url', 'url must be a web address that starts with http:// or https://.');
  if ((await loadLinks(db, [project.id])).length >= MAX_LINKS) {
    throw new Problem('limit-reached', `A project holds up to ${MAX_LINKS} links. Remove an old one first.`);
  }

  const link: ProjectLinkRow = {
    id: newId(),
    project_id: project.id,
    type: body.type,
    url,
    name: body.name?.trim() ?? '',
    description: body.description?.trim() ?? '',
    created_by: actor.userId,
    created_at: now,
    deleted_by: null,
    deleted_at: null,
  };
  await db('project_links').insert(link);
  await announce(change, link, 'added');
  return link;
}

export const removeProjectLink: Handler<'removeProjectLink'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, now } = change;
    const project = await lockProject(change, path.id);
    authorize(actor, 'project.edit', project);
    const link = found(
      await db('project_links').where({ id: path.linkId, project_id: project.id, deleted_at: null }).first(),
      'link',
    );
    // Locked, so that an approval cannot end the phase between this check and the removal.
    const licenses = await db('licenses').where({ project_id: project.id, ended_at: null }).orderBy('id').forUpdate();
    const live = licenses.filter((license) => isLive(license, now));
    if (!isRemovable(link.type, live)) {
      const phase = link.type === 'Prototype' ? 'Prototype' : 'Build';
      throw new Problem('wrong-state', `A ${phase.toLowerCase()} link can be removed only in the ${phase} phase.`);
    }

    await db('project_links').where({ id: link.id }).update({ deleted_at: now, deleted_by: actor.userId });
    await announce(change, link, 'removed');
  });

/** A link is part of each license that has yet to judge it, so a review made without seeing it is stale. */
async function announce(change: Change<Context>, link: ProjectLinkRow, what: 'added' | 'removed'): Promise<void> {
  const { project_id, url } = link;
  await recordEvent(change, {
    type: `project.link_${what}`,
    subjectId: project_id,
    audience: [change.actor.accountId],
    data: { url },
  });

  const licenses = await change.db('licenses').where({ project_id, ended_at: null }).orderBy('id').forUpdate();
  for (const license of licenses) {
    if (!isLive(license, change.now) || PHASES.indexOf(license.phase) > PHASES.indexOf(link.type)) continue;
    await saveLicense(change, license, {
      type: `license.link_${what}`,
      url,
      comment: what === 'added' ? readComment(link.description) : undefined,
      submits: what === 'added' ? link.type : undefined,
    });
  }
}
