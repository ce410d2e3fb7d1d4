// A watched page is read again and again, and most of its media are the same each time.
import { DAY } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { Cleared, WatchedPageRow } from '../../platform/database/tables/watches';
import type { Services } from '../../platform/services';

/** A search can come out otherwise with the same assets, as when their fingerprints have been made anew. */
const TRUSTED_MS = 7 * DAY;

/** The page's media that were copies of nothing, as far as that still holds. */
export async function clearedAt({ db, clock }: Services, ownerId: string, page: WatchedPageRow): Promise<Cleared> {
  const { count, latest } = await db('assets')
    .where({ owner_id: ownerId, status: 'Published' })
    .first<{ count: number; latest: number | null }>(db.raw('count(*) as count, max(updated_at) as latest'));
  const fresh: Cleared = { assetsStamp: `${count} ${latest ?? 0}`, since: clock.now(), media: [] };
  const known = page.cleared ? fromJson(page.cleared) : fresh;
  return known.assetsStamp === fresh.assetsStamp && known.since > fresh.since - TRUSTED_MS ? known : fresh;
}
