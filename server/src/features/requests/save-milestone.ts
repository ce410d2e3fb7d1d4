import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { ProjectRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { invalidField, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { readWebAddress } from '../../platform/web-address';
import type { Deal } from '../licenses/deal';
import { PHASES } from '../licenses/lifecycle';
import { lockDeal } from '../licenses/load';
import { MILESTONES, milestonesOf } from '../licenses/milestones';
import { reviewPhase } from '../licenses/review-phase';
import { assertPossible, assertSeen } from '../licenses/steps';
import { addLink } from '../projects/links';
import { lockRequest } from './load';
import { presentRequest } from './present';

type MilestoneId = Schema<'MilestoneId'>;
type Typed = Schema<'MilestoneChanges'>;

export const saveMilestone: Handler<'saveMilestone'> = (request) =>
  transact(request, async (change) => {
    const { path, body } = change;
    const { project, deal } = await lockRequest(change, path.id);
    // A denied milestone that is sent back as Submitted may still carry its old outcome.
    const { status = body.milestone.settledStatus ? 'Settled' : 'Submitted' } = body.milestone;
    const saved =
      status === 'Settled'
        ? await settle(change, deal, path.milestoneId, body)
        : await submit(change, project, deal, path.milestoneId, body);
    return presentRequest(change, saved);
  });

async function submit(
  change: Change<Context>,
  project: ProjectRow,
  deal: Deal,
  id: MilestoneId,
  { milestone: { submission }, revision }: Typed,
): Promise<Deal> {
  const { db, actor, now } = change;
  const { name, phase } = MILESTONES[id];
  authorize(actor, 'license.editProject', deal.license);
  assertPossible('submitMilestone', deal, now);
  if (!submission) throw invalidField('/milestone/submission', 'A submission with a link is required.');
  const url = readWebAddress(submission.link);
  if (!url) {
    throw invalidField(
      '/milestone/submission/link',
      'The link must be a web address that starts with http:// or https://.',
    );
  }
  if (PHASES.indexOf(deal.license.phase) > PHASES.indexOf(phase)) {
    throw new Problem('wrong-state', `The ${name} milestone is already approved.`);
  }

  const description = submission.details?.trim() ?? '';
  const earlier = deal.links.findLast((link) => link.type === phase);
  const isWaiting = milestonesOf(deal)[id]?.status === 'Submitted';
  // A double click. After a denial the same link is a new submission: what it leads to may have changed.
  if (isWaiting && earlier?.url === url && earlier.description === description) return deal;
  assertSeen(deal, revision);

  if (earlier)
    await db('project_links').where({ id: earlier.id }).update({ deleted_at: now, deleted_by: actor.userId });
  await addLink(change, project, { type: phase, url, name: earlier?.name, description });
  return lockDeal(change, deal.license.id);
}

function settle(change: Change<Context>, deal: Deal, id: MilestoneId, { milestone, revision }: Typed): Promise<Deal> {
  const { settledStatus: outcome, submission, comment } = milestone;
  authorize(change.actor, 'license.decide', deal.license);
  if (!outcome) throw invalidField('/milestone/settledStatus', 'A Settled milestone needs a settledStatus.');
  const current = milestonesOf(deal)[id];
  if (submission && current && readWebAddress(submission.link) !== current.submission.link) {
    throw new Problem('stale-revision', 'The creator has submitted another link. Look at it before you decide.');
  }
  return reviewPhase(change, deal, { phase: MILESTONES[id].phase, outcome, comment, revision });
}
