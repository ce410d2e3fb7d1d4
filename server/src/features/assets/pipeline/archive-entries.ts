import { json } from 'node:stream/consumers';
import { z } from 'zod';
import type { Handler } from '../../../platform/handler';
import { notFound } from '../../../platform/problems';
import { entriesKey } from '../../files/derivatives';
import { findAsset, inCurrentVersion, loadMedia, shownToOwner } from '../load';

/** No migration can reach a stored file, so it names its format. */
const listingSchema = z.object({
  format: z.literal(1),
  entries: z.array(z.object({ name: z.string(), byteSize: z.number() })),
});

export const listArchiveEntries: Handler<'listArchiveEntries'> = async (request) => {
  const { db, storage, actor, path } = request;
  const asset = await findAsset(request, path.assetId);
  const shown = (await loadMedia(db, [asset.id])).filter(
    asset.owner_id === actor.accountId ? shownToOwner : inCurrentVersion,
  );
  const media = shown.find(({ id }) => id === path.mediaId);
  if (!media?.entry_count) throw notFound('archive');
  return {
    results: listingSchema.parse(await json(await storage.read(entriesKey(media.id)))).entries,
    hits: media.entry_count,
  };
};
