import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import type { AssetRow } from '../../platform/database/tables/assets';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { lockAsset } from './load';
import { presentAsset } from './present';
import { saveAsset } from './save';

export const archiveAsset: Handler<'archiveAsset'> = (request) => changeArchived(request, request.path.id, true);

export const restoreAsset: Handler<'restoreAsset'> = (request) => changeArchived(request, request.path.id, false);

function changeArchived(context: Context, id: string, archived: boolean): Promise<Schema<'Asset'>> {
  return transact(context, async (change) => {
    const asset = await lockAsset(change, id);
    authorize(change.actor, 'asset.edit', asset);
    if (isArchived(asset) === archived)
      throw new Problem('wrong-state', `This asset is ${archived ? 'already' : 'not'} archived.`);
    return presentAsset(change, await setArchived(change, asset, archived));
  });
}

export function isArchived(asset: AssetRow): boolean {
  return asset.archived_at !== null;
}

/** An asset is archived, never deleted, because licenses and the ledger refer to its versions. */
export async function setArchived(change: Change<Context>, asset: AssetRow, archived: boolean): Promise<AssetRow> {
  const type = archived ? 'asset.archived' : 'asset.restored';
  await recordEvent(change, { type, subjectId: asset.id, audience: [asset.owner_id], data: { title: asset.title } });
  return saveAsset(change, asset, { archived_at: archived ? change.now : null, revision: asset.revision + 1 });
}
