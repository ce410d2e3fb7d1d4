import pMap from 'p-map';
import { listedAssets } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { byId, firstOfEach } from '../../platform/collections';
import type { Context, Handler } from '../../platform/handler';
import { MATCH } from '../../platform/matching/fingerprint';
import { invalidField } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { presentAssets } from '../assets/present';
import { visitMedia } from '../web-media/visit-media';
import type { FileMatch, Searched } from './file-match';
import { asDataUri, inSeconds, presentStoredSide, roundScore } from './present-side';
import { readyMatcher, searchFile } from './search-file';
import { assertCompared, countUnsearched, readAddress, withUpload } from './search-source';
import type { Among } from './shelf';

const MOST_RESULTS = 50;

interface Hit extends FileMatch, Pick<Schema<'AssetMatch'>, 'mediaUrl' | 'page'> {
  searched: Searched;
  filename?: string;
}

export const matchAssets: Handler<'matchAssets'> = async (request) => {
  const { actor, body } = request;
  if ((body.url === undefined) === (body.path === undefined)) throw invalidField('/url', 'Give either url or path.');
  await limitRate(request, [['match', actor.accountId]]);
  await readyMatcher(request);

  const among: Among = (assets) => void assets.where(listedAssets).orWhere('assets.owner_id', actor.accountId);
  const hits = await (body.path === undefined
    ? searchAddress(request, body.url ?? '', among)
    : searchUpload(request, body, among));
  const ranked = hits.sort((a, b) => b.score - a.score);
  const best = firstOfEach(ranked, ({ assetId }) => assetId);
  return presentHits(request, best.slice(0, MOST_RESULTS), among);
};

function searchUpload(context: Context, query: Schema<'MatchQuery'>, among: Among): Promise<Hit[]> {
  return withUpload(context, query, async (local, filename) =>
    (await searchMedium(context, local, among)).map((hit) => ({ ...hit, filename })),
  );
}

async function searchAddress(context: Context, typed: string, among: Among): Promise<Hit[]> {
  const hits: Hit[] = [];
  const visit = await visitMedia(context, readAddress(typed), async (medium) => {
    for (const hit of await searchMedium(context, medium.path, among)) hits.push({ ...hit, mediaUrl: medium.url });
  });
  const unsearched = countUnsearched(visit, hits.length > 0);
  const page = visit.page && { ...visit.page, searched: visit.visited, unsearched };
  return hits.map((hit) => ({ ...hit, page }));
}

async function searchMedium(context: Context, path: string, among: Among): Promise<Hit[]> {
  const searched = await searchFile(context, path, among);
  assertCompared(searched);
  return searched.matches.map((match) => ({ ...match, searched }));
}

async function presentHits(context: Context, hits: Hit[], among: Among): Promise<Schema<'AssetMatch'>[]> {
  if (hits.length === 0) return [];
  const { db } = context;
  const [assetIds, mediaIds] = [hits.map(({ assetId }) => assetId), hits.map(({ mediaId }) => mediaId)];
  // Asked again, since an asset may have turned Private during a long search.
  const rows = await db('assets').whereIn('id', assetIds).where(among);
  const [rowOf, assets] = [byId(rows), byId(await presentAssets(context, rows))];
  const files = byId(await db('asset_media').whereIn('id', mediaIds));

  const present = async (hit: Hit): Promise<Schema<'AssetMatch'>[]> => {
    const { assetId, mediaId, score, basis, regions, searched, filename, mediaUrl, page } = hit;
    const [row, asset, media] = [rowOf.get(assetId), assets.get(assetId), files.get(mediaId)];
    if (!row || !asset || !media) return [];
    const match: Schema<'AssetMatch'> = {
      asset,
      matchScore: roundScore(score),
      verdict: score >= MATCH ? 'match' : 'possible',
      basis,
      isMirrored: hit.isMirrored ?? false,
      durationSeconds: inSeconds(hit.durationMs),
      mediaId,
      mediaUrl,
      page,
      copy: {
        kind: searched.kind,
        filename,
        picture: asDataUri(searched.preview),
        region: regions?.inCopy,
        startSeconds: inSeconds(hit.copyStartMs),
      },
      original: await presentStoredSide(context, row, media, {
        region: regions?.inOriginal,
        startMs: hit.originalStartMs,
      }),
    };
    return [match];
  };
  return (await pMap(hits, present, { concurrency: 4 })).flat();
}
