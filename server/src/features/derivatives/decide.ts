import { authorize } from '../../access/rules';
import { withParty } from '../../access/visibility';
import { present } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { DerivativeApprovalRow } from '../../platform/database/tables/grants';
import type { Context, Handler } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { lockAssets } from '../assets/load';
import { readComment } from '../licenses/save';
import { announce } from './announce';
import { partiesTo, presentApproval } from './present';
import { takeOffMarket } from './unlist';

const EVENTS = {
  Approved: 'derivative.approved',
  Denied: 'derivative.denied',
  Withdrawn: 'derivative.withdrawn',
} as const;

export const reviewDerivative: Handler<'reviewDerivative'> = (request) =>
  transact(request, async (change) => {
    const { actor, path, body } = change;
    const { approval, asset } = await lockApproval(change, path.id);
    authorize(actor, 'license.decide', partiesTo(approval));
    assertIs(approval, 'Requested');
    const reviewed = { ...approval, reviewed_version: asset.version };
    return presentApproval(change, await decide(change, reviewed, body.outcome, body.comment));
  });

export const withdrawDerivativeApproval: Handler<'withdrawDerivativeApproval'> = (request) =>
  transact(request, async (change) => {
    const { actor, path, body } = change;
    const { approval, asset } = await lockApproval(change, path.id);
    authorize(actor, 'license.negotiate', partiesTo(approval));
    assertIs(approval, actor.accountId === approval.licensor_id ? 'Approved' : 'Requested');
    await takeOffMarket(change, asset);
    return presentApproval(change, await decide(change, approval, 'Withdrawn', body.comment));
  });

/** The derivative's lock covers its approvals. */
async function lockApproval(
  change: Change<Context>,
  id: string,
): Promise<{ approval: DerivativeApprovalRow; asset: AssetRow }> {
  const { db, actor } = change;
  const find = async (): Promise<DerivativeApprovalRow> =>
    found(await db('derivative_approvals').where({ id }).where(withParty(actor.accountId)).first(), 'request');
  const [asset] = await lockAssets(change, [(await find()).asset_id]);
  return { approval: await find(), asset: present(asset, 'derivative') };
}

function assertIs({ status }: DerivativeApprovalRow, needed: 'Requested' | 'Approved'): void {
  if (status !== needed) throw new Problem('wrong-state', `This derivative is ${status}, not ${needed}.`);
}

async function decide(
  change: Change<Context>,
  approval: DerivativeApprovalRow,
  status: keyof typeof EVENTS,
  typed: string | undefined,
): Promise<DerivativeApprovalRow> {
  const { db, actor, now } = change;
  const comment = readComment(typed);
  const decided = { ...approval, status, decided_by: actor.userId, decided_at: now, comment: comment ?? null };
  await db('derivative_approvals').where({ id: approval.id }).update(decided);
  await announce(change, EVENTS[status], decided, comment);
  return decided;
}
