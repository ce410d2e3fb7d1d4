import type { Knex } from 'knex';
import { byId, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { joinInOrder } from '../../platform/database/dialect';
import type { Shelf } from '../../platform/matching/engine';
import type { Keyframe } from '../../platform/matching/video/probe';
import type { Reel } from '../../platform/matching/video/find-video';

/** Which assets a search is among, as a condition on `assets`. */
export type Among = (assets: Knex.QueryBuilder) => void;

/** The files of Published assets' current versions. The query must start from `asset_media`, or have joined it. */
export function searchedFiles(db: Queryable, among: Among): (media: Knex.QueryBuilder) => void {
  return (media) => {
    media
      .joinRaw(joinInOrder(db, 'assets', 'assets.id = asset_media.asset_id'))
      .where('assets.status', 'Published')
      .whereNotNull('asset_media.added_in')
      .whereNull('asset_media.removed_in')
      .where(among);
  };
}

/** The strongest leads are nearly always enough, so they are asked for first. */
const FIRST_PAGE = 48;

export function shelfOf(db: Queryable, among: Among): Shelf {
  return async (leads, { limit, perFile }) => {
    const chosen = [];
    for (const page of [leads.slice(0, FIRST_PAGE), leads.slice(FIRST_PAGE)]) {
      if (page.length === 0 || chosen.length >= limit) break;
      const visible = await whereFrom(db, among, page);
      for (const lead of page) {
        const file = visible.get(lead.id);
        const earlier: number = chosen.filter(({ mediaId }) => mediaId === file?.mediaId).length;
        if (file && earlier < perFile && chosen.length < limit) chosen.push({ ...lead, ...file });
      }
    }
    if (chosen.length === 0) return [];

    const rows = byId(await db('fingerprints').whereIn('id', unique(chosen.map(({ id }) => id))));
    return chosen.flatMap((lead) => {
      const row = rows.get(lead.id);
      if (!row) return [];
      // Copied out of the driver's buffer, or all of that would be sent to the thread.
      const [lookup, detail] = [new Uint8Array(row.lookup), new Uint8Array(row.detail)];
      return { ...lead, kind: row.kind, atMs: row.at_ms, lookup, detail };
    });
  };
}

export function reelOf(db: Queryable): Reel {
  return (mediaId) =>
    db('fingerprints')
      .where({ media_id: mediaId, kind: 'picture' })
      .orderBy('at_ms')
      .select<Keyframe[]>('id', 'at_ms as atMs');
}

interface Origin {
  id: string;
  assetId: string;
  mediaId: string;
}

async function whereFrom(db: Queryable, among: Among, leads: { id: string }[]): Promise<Map<string, Origin>> {
  const rows = await db('fingerprints')
    .joinRaw(joinInOrder(db, 'asset_media', 'asset_media.id = fingerprints.media_id'))
    .modify(searchedFiles(db, among))
    .whereIn('fingerprints.id', unique(leads.map(({ id }) => id)))
    .select<Origin[]>('fingerprints.id', 'assets.id as assetId', 'asset_media.id as mediaId');
  return byId(rows);
}
