import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import type { AssetRow } from '../../platform/database/tables/assets';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { notFound, Problem } from '../../platform/problems';
import { trimmedText } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { type AccountLookup, loadAccounts } from '../accounts/present';
import { lockAssets } from '../assets/load';
import { saveAsset } from '../assets/save';
import { unlistDerivatives } from '../derivatives/unlist';
import { liveHoldings } from '../licenses/holdings';

/** Private assets too, by the id that a complaint names: turning Private must not put one out of reach. */
export const suspendAsset: Handler<'suspendAsset'> = (request) =>
  transact(request, async (change) => {
    const { db, path, body, now } = change;
    const [asset] = await lockAssets(change, [path.assetId]);
    if (asset?.status !== 'Published') throw notFound('asset');
    if (asset.suspended_at !== null) throw new Problem('wrong-state', 'This asset is already suspended.');

    const suspension_reason = trimmedText(body.reason, '/reason', 1);
    const suspended = await saveAsset(change, asset, { suspended_at: now, suspension_reason });
    await announce(change, asset, 'asset.suspended');
    await unlistDerivatives(change, { parent_id: asset.id });
    return presentSuspended(suspended, await loadAccounts(db, [asset.owner_id]));
  });

export const reinstateAsset: Handler<'reinstateAsset'> = (request) =>
  transact(request, async (change) => {
    const [asset] = await lockAssets(change, [change.path.assetId]);
    if (!asset?.suspended_at) throw notFound('suspension');
    await saveAsset(change, asset, { suspended_at: null, suspension_reason: null });
    await announce(change, asset, 'asset.reinstated');
  });

export const listSuspendedAssets: Handler<'listSuspendedAssets'> = async ({ db, query }) => {
  const order = { table: 'assets', column: 'suspended_at', direction: 'desc' } as const;
  const page = await readPage<AssetRow>(db, db('assets').whereNotNull('suspended_at'), order, query);
  const account = await loadAccounts(
    db,
    page.results.map((asset) => asset.owner_id),
  );
  return { ...page, results: page.results.map((asset) => presentSuspended(asset, account)) };
};

async function announce(
  change: Change<Context>,
  asset: AssetRow,
  type: 'asset.suspended' | 'asset.reinstated',
): Promise<void> {
  const holders = await liveHoldings(change.db, change.now)
    .where('assets.id', asset.id)
    .select<{ licensee_id: string }[]>('licensee_id');
  const audience = [asset.owner_id, ...holders.map((holder) => holder.licensee_id)];
  await recordEvent(change, { type, subjectId: asset.id, audience, data: { title: asset.title } });
}

function presentSuspended(asset: AssetRow, account: AccountLookup): Schema<'SuspendedAsset'> {
  return {
    id: asset.id,
    title: asset.title,
    owner: account(asset.owner_id),
    reason: asset.suspension_reason ?? '',
    suspendedAt: iso(asset.suspended_at ?? 0),
  };
}
