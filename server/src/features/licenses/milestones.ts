// Milestones and display states are read from a license's links and reviews. Nothing about them is stored.
import type { Schema } from '../../platform/api';
import { optionalIso } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { LicenseRow, ReviewRow } from '../../platform/database/tables/licenses';
import type { Deal } from './deal';
import { PHASES, statusAt } from './lifecycle';
import { presentLink } from './present-parts';

type MilestoneId = Schema<'MilestoneId'>;

export const MILESTONES = {
  proto: { name: 'Prototype', description: 'A link to the prototype.', stage: 'Proto', phase: 'Prototype' },
  prod: { name: 'Production', description: 'A link to the finished build.', stage: 'Prod', phase: 'Development' },
} as const satisfies Record<MilestoneId, Partial<Schema<'Milestone'>>>;

export function milestonesOf(deal: Deal): Schema<'Milestones'> {
  return { proto: milestoneOf(deal, 'proto'), prod: milestoneOf(deal, 'prod') };
}

function milestoneOf(deal: Deal, id: MilestoneId): Schema<'Milestone'> | undefined {
  const { license } = deal;
  const { phase } = MILESTONES[id];
  const onFile = deal.links.findLast(
    (link) => link.type === phase && link.created_at <= (license.ended_at ?? Infinity),
  );
  const review = deal.reviews.findLast((each) => each.phase === phase);
  const settledStatus = outcomeOf(license, phase, review, onFile?.id);
  // A successor has passed phases without reviews of its own.
  const judged = settledStatus && review;
  const link = judged ? fromJson(judged.links).at(-1) : onFile && presentLink(onFile);
  if (!link) return undefined;
  return {
    id,
    ...MILESTONES[id],
    status: settledStatus ? 'Settled' : 'Submitted',
    required: true,
    approvalRequired: true,
    submission: { link: link.url, details: link.description },
    submittedAt: link.createdAt,
    settledStatus,
    settledAt: optionalIso(judged?.created_at ?? null),
    comment: judged?.comment || undefined,
  };
}

function outcomeOf(
  license: LicenseRow,
  phase: Schema<'Phase'>,
  review: ReviewRow | undefined,
  newestLinkId: string | undefined,
): Schema<'ReviewOutcome'> | undefined {
  if (PHASES.indexOf(license.phase) > PHASES.indexOf(phase)) return 'Approved';
  if (review?.outcome !== 'Denied') return undefined;
  // Ending a license clears its review state, so then only the links tell whether the denial was answered.
  const stands =
    license.ended_at === null
      ? license.review_state === 'Denied'
      : !newestLinkId || fromJson(review.links).some(({ id }) => id === newestLinkId);
  return stands ? 'Denied' : undefined;
}

/** A build link that was sent ahead does not hide a denied prototype. */
export function milestoneStatusOf({ proto, prod }: Schema<'Milestones'>): Schema<'MilestoneStatus'> {
  if (!proto) return 'Prototyping';
  return prod && proto.settledStatus !== 'Denied'
    ? `Production ${prod.settledStatus ?? 'Submitted'}`
    : `Prototype ${proto.settledStatus ?? 'Submitted'}`;
}

export function displayStatusOf(license: LicenseRow, now: number): Schema<'DisplayStatus'> {
  const status = statusAt(license, now);
  if (status !== 'Tentative') return status;
  if (license.review_state === 'Denied') return 'Denied';
  return license.phase === 'Prototype' ? 'Requested' : status;
}
