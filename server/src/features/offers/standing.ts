import { assetsOfferedTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import { countRows } from '../../platform/database/count';
import type { OfferRow } from '../../platform/database/tables/grants';
import { recordEvent } from '../../platform/events/log';
import type { Context } from '../../platform/handler';
import type { Change } from '../../platform/transaction';

/** Whether it gives access now. An Accepted offer still does, for its other assets and for other projects. */
export function isStanding({ status, expires_at }: OfferRow, now: number): boolean {
  return (status === 'Open' || status === 'Accepted') && (expires_at === null || expires_at > now);
}

export function statusOf(offer: OfferRow, now: number): Schema<'OfferStatus'> {
  return offer.status === 'Open' && !isStanding(offer, now) ? 'Expired' : offer.status;
}

export async function offeredAmong(
  db: Queryable,
  assetIds: string[],
  accountId: string,
  now: number,
): Promise<string[]> {
  if (assetIds.length === 0) return [];
  return db('assets').whereIn('id', assetIds).where(assetsOfferedTo(accountId, now)).pluck('id');
}

export function countAssets(db: Queryable, offer: OfferRow): Promise<number> {
  return countRows(db('offer_assets').where({ offer_id: offer.id }));
}

/** The event names no asset, because the recipient's feed and bell outlast the offer. */
export async function announceOffer(
  change: Change<Context>,
  type: `offer.${'created' | 'claimed' | 'accepted' | 'declined' | 'withdrawn'}`,
  offer: OfferRow,
  comment?: string,
): Promise<void> {
  const { licensor_id: licensorId, licensee_id: licenseeId } = offer;
  await recordEvent(change, {
    type,
    subjectId: offer.id,
    audience: licenseeId ? [licensorId, licenseeId] : [licensorId],
    data: { licensorId, licenseeId, assetCount: await countAssets(change.db, offer), comment },
  });
}
