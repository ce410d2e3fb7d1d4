import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { firstOfEach } from '../../platform/collections';
import { SECOND } from '../../platform/clock';
import { withRoomyHeap } from '../../platform/heap';
import { POSSIBLE } from '../../platform/matching/fingerprint';
import type { Matcher } from '../../platform/matching/engine';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { sniff, withBytes } from '../assets/pipeline/readers/bytes';
import type { FileMatch, Searched } from './file-match';
import { demuxerOf } from './recordings/container';
import { searchPicture } from './search-picture';
import { searchRecording } from './search-recording';
import { type Among, reelOf, searchedFiles, shelfOf } from './shelf';

const MOST_MATCHES = 20;
/** A score of 1 is kept for the very same bytes. */
const MOST_IF_EDITED = 0.999;
const LOADING_PATIENCE_MS = 20 * SECOND;
/** Not SVG, which can name other files to draw. */
const PICTURES = ['jpeg', 'png', 'apng', 'gif', 'webp', 'tiff', 'avif'].map((format) => `image/${format}`);
/** A recording is held in memory, decoded, while it is searched for. */
const inTurn = pLimit(4);

/** The assets that a local file may be a copy of, the best first, each once. A damaged file is a `file-type` Problem. */
export async function searchFile(
  services: Services,
  path: string,
  among: Among,
): Promise<Searched & { sha256: string }> {
  const matcher = await readyMatcher(services);
  const sha256 = await hashOf(path);
  const identical = await findIdentical(services, sha256, among);
  const { fault, ...searched } = await withRoomyHeap(() => searchContent(services, matcher, path, among));
  const alike = searched.matches.map((match) => ({ ...match, score: Math.min(match.score, MOST_IF_EDITED) }));
  const matches = bestOfEachAsset([...identical, ...alike]);
  if (fault && matches.length === 0) throw fault;
  return { ...searched, sha256, matches };
}

async function searchContent(
  { db, ffmpeg }: Services,
  engine: Matcher,
  path: string,
  among: Among,
): Promise<Searched & { fault?: Problem }> {
  const shelf = shelfOf(db, among);
  const { mime = '' } = (await withBytes(path, sniff)) ?? {};
  if (PICTURES.includes(mime)) return searchPicture(engine, shelf, path);
  const demuxer = await withBytes(path, demuxerOf);
  if (!demuxer) return { kind: 'other', matches: [] };
  return inTurn(() => searchRecording({ ffmpeg, engine, shelf, reel: reelOf(db) }, { path, demuxer }));
}

export function requireMatcher({ matcher }: Services): Matcher {
  if (!matcher) throw new Problem('wrong-state', 'The operator of this server has switched content matching off.');
  return matcher;
}

export async function readyMatcher(services: Services): Promise<Matcher> {
  const matcher = requireMatcher(services);
  const answered = new AbortController();
  const tooLong = async (): Promise<never> => {
    await sleep(LOADING_PATIENCE_MS, undefined, { signal: answered.signal });
    throw new Problem('unavailable', 'The match index is still loading.', { headers: { 'Retry-After': '10' } });
  };
  await Promise.race([matcher.catchUp(services.db), tooLong()]).finally(() => answered.abort());
  return matcher;
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

export async function findIdentical({ db }: Services, sha256: string, among: Among): Promise<FileMatch[]> {
  const files = await db('asset_media')
    .modify(searchedFiles(db, among))
    .where('asset_media.sha256', sha256)
    .orderBy('assets.created_at')
    .limit(MOST_MATCHES)
    .select<Pick<FileMatch, 'assetId' | 'mediaId'>[]>('assets.id as assetId', 'asset_media.id as mediaId');
  return files.map((file) => ({ ...file, score: 1, basis: 'identical' }));
}

function bestOfEachAsset(matches: FileMatch[]): FileMatch[] {
  const ranked = matches.filter(({ score }) => score >= POSSIBLE).sort((a, b) => b.score - a.score);
  return firstOfEach(ranked, ({ assetId }) => assetId).slice(0, MOST_MATCHES);
}
