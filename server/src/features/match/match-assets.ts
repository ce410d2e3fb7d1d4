import pMap from 'p-map';
import { listedAssets } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { byId, groupBy } from '../../platform/collections';
import type { Context, Handler } from '../../platform/handler';
import { MATCH } from '../../platform/matching/fingerprint';
import { type ErrorCode, invalidField, Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { readWebAddress } from '../../platform/web-address';
import { presentAssets } from '../assets/present';
import { withLocalCopy } from '../files/local-copy';
import { dropUnusedUpload, findUpload } from '../files/uploads';
import { type Visit, visitMedia } from '../web-media/visit-media';
import type { FileMatch, Searched } from './file-match';
import { asDataUri, inSeconds, presentStoredSide, roundScore } from './present-side';
import { readyMatcher, searchFile } from './search-file';
import type { Among } from './shelf';

const MOST_RESULTS = 50;
export const MOST_UPLOAD_BYTES = 1e9;
/** A visitor to the page would not have seen these either. */
const NOT_SHOWN: ErrorCode[] = ['dead-link', 'no-media', 'address-refused'];

interface Hit extends FileMatch, Pick<Schema<'AssetMatch'>, 'mediumUrl' | 'page'> {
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
  const best = [...groupBy(ranked, ({ assetId }) => assetId).values()].flatMap((own) => own.slice(0, 1));
  return presentHits(request, best.slice(0, MOST_RESULTS), among);
};

async function searchUpload(context: Context, query: Schema<'MatchQuery'>, among: Among): Promise<Hit[]> {
  const { id, filename, byte_size } = await findUpload(context, query.path ?? '', '/path');
  try {
    if (byte_size > MOST_UPLOAD_BYTES) {
      const limit = `${MOST_UPLOAD_BYTES / 1e9} GB`;
      throw new Problem('too-large', `A file to match can have up to ${limit}. Cut an excerpt from it.`);
    }
    const hits = await withLocalCopy(context, id, (local) => searchMedium(context, local, among));
    return hits.map((hit) => ({ ...hit, filename }));
  } finally {
    if (query.discardUpload) await transact(context, (change) => dropUnusedUpload(change, id));
  }
}

async function searchAddress(context: Context, typed: string, among: Among): Promise<Hit[]> {
  const url = readWebAddress(typed);
  if (!url) throw invalidField('/url', 'url must be a web address that starts with https:// or http://.');
  const hits: Hit[] = [];
  const visit = await visitMedia(context, url, async (medium) => {
    for (const hit of await searchMedium(context, medium.path, among)) hits.push({ ...hit, mediumUrl: medium.url });
  });

  const missed = visit.failed.filter(({ code }) => !NOT_SHOWN.includes(code));
  const unsearched = missed.length + visit.beyondLimit.length;
  if (hits.length === 0 && unsearched > 0) throw partlySearched(visit, unsearched, missed[0]?.message);
  const page = visit.page && { ...visit.page, searched: visit.visited, unsearched };
  return hits.map((hit) => ({ ...hit, page }));
}

function partlySearched({ visited }: Visit, unsearched: number, cause: string | undefined): Problem {
  const why = cause ?? 'The rest are beyond the limit for one page. Give the address of the file itself.';
  return new Problem(
    'partly-searched',
    `Only ${visited} of this page's ${visited + unsearched} media could be compared, and nothing matched there. ${why}`,
  );
}

async function searchMedium(context: Context, path: string, among: Among): Promise<Hit[]> {
  const searched = await searchFile(context, path, among);
  if (searched.kind === 'other' && searched.matches.length === 0) {
    throw new Problem(
      'file-type',
      'The file is not a picture, sound or video that this server can read, and no asset has a file with the same bytes.',
    );
  }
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
    const { assetId, mediaId, score, basis, regions, searched, filename, mediumUrl, page } = hit;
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
      mediumUrl,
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
