import { authorize } from '../../access/rules';
import { iso } from '../../platform/clock';
import type { EventRow } from '../../platform/database/tables/platform';
import { readEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { liveHoldings } from '../licenses/holdings';
import { findAsset } from './load';
import { presentMedia } from './present-media';

/** The log says when each version was published, and the media rows which files it had. */
export const listAssetVersions: Handler<'listAssetVersions'> = async (request) => {
  const { db, actor, path, query, clock } = request;
  const asset = await findAsset(request, path.id);
  authorize(actor, 'asset.listVersions', asset);

  const publications = db('events').where({ subject_id: asset.id, type: 'asset.published' });
  const page = await readPage<EventRow>(
    db,
    publications,
    { table: 'events', column: 'sequence', direction: 'desc' },
    query,
  );
  const files = await db('asset_media').where({ asset_id: asset.id }).orderBy('position');
  const held = await liveHoldings(db, clock.now())
    .where('assets.id', asset.id)
    .groupBy('asset_version')
    .select<{ asset_version: number; total: number }[]>('asset_version', db.raw('count(*) as total'));

  const results = page.results.map((row) => {
    const { version } = readEvent<'asset.published'>(row).data.asset;
    const media = files.filter(
      ({ added_in, removed_in }) => added_in !== null && added_in <= version && (removed_in ?? Infinity) > version,
    );
    return {
      version,
      current: version === asset.version,
      publishedAt: iso(row.created_at),
      media: media.map((file) => presentMedia(file)),
      licenseCount: held.find((count) => count.asset_version === version)?.total ?? 0,
    };
  });
  return { ...page, results };
};
