import { byId, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Subscriber } from '../../platform/events/relay';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import { MATCH } from '../../platform/matching/fingerprint';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { withLocalCopy } from '../files/local-copy';
import type { FileMatch } from '../match/file-match';
import { findIdentical, searchFile } from '../match/search-file';
import type { Among } from '../match/shelf';
import { raiseFlag } from './raise-flag';

/** A much-copied picture would otherwise flag each new copy against all the earlier ones. */
const MOST_FLAGS_PER_FILE = 3;

/** As two ranges of the index, so that a server with one owner does not read all of that owner's assets. */
async function hasOtherOwners(db: Queryable, ownerId: string, among: Among = () => undefined): Promise<boolean> {
  for (const side of ['<', '>']) {
    if (await db('assets').where('owner_id', side, ownerId).where(among).first('id')) return true;
  }
  return false;
}

/** Follows the log, so that publishing never waits for a search. */
export const queueUploadChecks: Subscriber = {
  name: 'upload-checks',
  async handle(change, events) {
    if (!change.matcher) return;
    const published = events.flatMap((event) => (event.type === 'asset.published' ? event.data.asset : []));
    for (const owner of unique(published.map(({ ownerId }) => ownerId))) {
      if (!(await hasOtherOwners(change.db, owner))) continue;
      for (const { id, version, ownerId } of published) {
        if (ownerId === owner) await enqueueJob(change, 'assets.compare', { assetId: id, version });
      }
    }
  },
};

/** Compares the files that a version added with every other owner's, Private ones too. */
export const checkUpload: Job<'assets.compare'> = {
  async run(services, { assetId, version }) {
    const { db, matcher } = services;
    const asset = await db('assets').where({ id: assetId }).first();
    if (!asset || !matcher) return;
    for (const media of await db('asset_media').where({ asset_id: assetId, added_in: version, removed_in: null })) {
      const matches = (await findOthers(services, asset, media)).filter(({ score }) => score >= MATCH);
      if (matches.length === 0) continue;
      const files = byId(await db('asset_media').whereIn('id', unique(matches.map(({ mediaId }) => mediaId))));
      for (const { assetId: _, mediaId, ...likeness } of matches.slice(0, MOST_FLAGS_PER_FILE)) {
        const other = files.get(mediaId);
        if (other) await raiseFlag(services, media, other, likeness);
      }
    }
  },
};

async function findOthers(services: Services, asset: AssetRow, media: MediaRow): Promise<FileMatch[]> {
  const among: Among = (assets) => void assets.whereNot('assets.owner_id', asset.owner_id);
  const { db } = services;
  const printed = db('asset_media').join('fingerprints', 'fingerprints.media_id', 'asset_media.id').select('media_id');
  const hasPrints: Among = (assets) => void assets.whereExists(printed.whereRaw('asset_media.asset_id = assets.id'));
  // Unless both sides have fingerprints, only the hash can tell, and the file need not be read.
  const own = await db('fingerprints').where({ media_id: media.id }).first('id');
  if (!own || !(await hasOtherOwners(db, asset.owner_id, hasPrints))) {
    return findIdentical(services, media.sha256, among);
  }
  try {
    return (await withLocalCopy(services, media.file_id, (path) => searchFile(services, path, among))).matches;
  } catch (err) {
    if (!(err instanceof Problem && ['file-type', 'too-large'].includes(err.code))) throw err;
    services.log.warn({ err, mediaId: media.id }, 'An upload could be compared only by its hash');
    return findIdentical(services, media.sha256, among);
  }
}
