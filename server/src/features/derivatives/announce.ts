import type { Actor } from '../../access/actor';
import { standingApprovals } from '../../access/visibility';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { DerivativeApprovalRow } from '../../platform/database/tables/grants';
import type { EventType } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';

export function announce(
  change: Change<{ actor?: Actor }>,
  type: Extract<EventType, `derivative.${string}`>,
  approval: DerivativeApprovalRow,
  comment?: string,
): Promise<void> {
  const { licensor_id: licensorId, licensee_id: licenseeId } = approval;
  const asset = { id: approval.asset_id, title: approval.title };
  const parent = { id: approval.parent_id, title: approval.parent_title };
  const data = { asset, parent, licensorId, licenseeId, comment };
  return recordEvent(change, { type, subjectId: approval.id, audience: [licensorId, licenseeId], data });
}

/** An approval is for one parent and two owners. It outlasts a new version, of which the parent's owner is told. */
export async function followAssetChange(
  { db, now }: Change<unknown>,
  before: AssetRow,
  after: AssetRow,
): Promise<void> {
  const { id } = after;
  const isMoved = before.owner_id !== after.owner_id;
  if (isMoved || before.parent_id !== after.parent_id) {
    const approvals = await db('derivative_approvals')
      .where(standingApprovals)
      .where((either) => void (isMoved ? either.where({ parent_id: id }) : either).orWhere({ asset_id: id }));
    for (const approval of approvals) {
      await db('derivative_approvals')
        .where({ id: approval.id })
        .update({ status: 'Lapsed', decided_by: null, decided_at: now, comment: null });
      await announce({ db, now }, 'derivative.lapsed', approval);
    }
  } else if (after.parent_id && before.version !== after.version) {
    const approval = await db('derivative_approvals').where({ asset_id: id, status: 'Approved' }).first();
    if (approval) await announce({ db, now }, 'derivative.revised', approval);
  }
}
