import { recordEvent } from '../../../platform/events/log';
import type { Change } from '../../../platform/transaction';

/** Tells the owner's open pages of a step that changes what the asset shows, but not its status. */
export async function announceProgress(change: Change, assetId: string): Promise<void> {
  const audience = await change.db('assets').where({ id: assetId }).pluck('owner_id');
  await recordEvent(change, { type: 'asset.progressed', subjectId: assetId, audience, data: {} });
}
