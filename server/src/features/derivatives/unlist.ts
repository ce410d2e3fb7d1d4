import { standingApprovals } from '../../access/visibility';
import { byId } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import { recordEvent } from '../../platform/events/log';
import type { Change } from '../../platform/transaction';
import { lockAssets } from '../assets/load';
import { saveAsset } from '../assets/save';
import { announce } from './announce';
import { lackOf } from './consent';

type Affected = { parent_id: string } | { licensor_id: string; licensee_id?: string };

/** Runs in the transaction that may have ended an entitlement, so that no derivative stays on the market after it. */
export async function unlistDerivatives({ db, now }: Change<unknown>, affected: Affected): Promise<void> {
  const change = { db, now };
  const approvals = await db('derivative_approvals').where(affected).where(standingApprovals);
  if (approvals.length === 0) return;
  // The Private ones too, as one may be turning Public just now.
  const ids = approvals.map((approval) => approval.asset_id);
  const assets = byId(await lockAssets(change, ids));

  for (const approval of approvals) {
    const asset = assets.get(approval.asset_id);
    if (!asset || !(await lackOf(change, asset))) continue;
    await takeOffMarket(change, asset);
    if (asset.visibility === 'Public') await announce(change, 'derivative.unlisted', approval);
  }
}

/** It leaves its offers and turns Private. Its owner did not do this, so the event names no actor. */
export async function takeOffMarket({ db, now }: Change<unknown>, asset: AssetRow): Promise<void> {
  await db('offer_assets').where({ asset_id: asset.id, dropped_at: null }).update({ dropped_at: now });
  if (asset.visibility !== 'Public') return;
  await saveAsset({ db, now }, asset, { visibility: 'Private', revision: asset.revision + 1 });
  await recordEvent(
    { db, now },
    {
      type: 'asset.visibility_changed',
      subjectId: asset.id,
      audience: [asset.owner_id],
      data: { title: asset.title, visibility: 'Private' },
    },
  );
}
