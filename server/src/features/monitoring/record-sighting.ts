import { stat } from 'node:fs/promises';
import type { Schema } from '../../platform/api';
import { byId } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { toJson } from '../../platform/database/json';
import { MATCH } from '../../platform/matching/fingerprint';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { truncate } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import type { FileMatch } from '../match/file-match';
import { searchFile } from '../match/search-file';
import { assertCompared } from '../match/search-source';
import { capture, type Captured, evidenceOf, hasRoom, withEvidence } from './evidence';
import { type Finding, findingsAt, lockFindings } from './load';
import { inThousandths, type NamedAsset, names, newFinding, seenAgain, withMoreAssets } from './merge';
import { fileKey, NOT_AN_ADDRESS, placeKey, readPageAddress, titleOf } from './place';
import { type Revision, saveFindings } from './save';

export interface Sighting {
  ownerId: string;
  /** The page that shows the medium. Only an uploaded file may have no `url`. */
  place: { url?: string; title?: string };
  /** `path` is a local file, which the caller removes. */
  medium: { path: string; url?: string; filename?: string };
  source: Schema<'FindingSource'>;
}

export interface Sighted {
  /** Those that the medium was recorded in. None if it is a copy of nothing. */
  findings: { id: string; isNew: boolean }[];
  /** Too unlike to be recorded, but worth a person's look. */
  possible: FileMatch[];
}

type Matched = NamedAsset & { publishedAt: number };

/** The findings of a place that a medium belongs to, and its assets that none of them names. */
interface Standing {
  known: Finding[];
  unknown: Matched[];
  /** The one of `known` whose evidence is this very file, or that has none yet. */
  same: Finding | undefined;
}

/**
 * Searches a medium among the owner's assets, and records or refreshes its finding. A copy is the same as a known one
 * if it shows the same asset at the same place, since sites re-encode their files and serve them in several sizes.
 * A damaged file is a `file-type` Problem, and an account with too many findings `limit-reached`.
 */
export async function recordSighting(services: Services, sighting: Sighting): Promise<Sighted> {
  const { ownerId, place, medium, source } = sighting;
  const url = place.url === undefined ? null : readPageAddress(place.url);
  if (url === undefined) throw new Problem('invalid-request', NOT_AN_ADDRESS);
  const searched = await searchFile(services, medium.path, (assets) => void assets.where('assets.owner_id', ownerId));
  assertCompared(searched);
  const { sha256, preview, matches } = searched;
  const possible = matches.filter(({ score }) => score < MATCH);
  const matched = await describe(
    services.db,
    matches.filter(({ score }) => score >= MATCH),
  );
  if (matched.length === 0) return { findings: [], possible };

  const origin = { owner_id: ownerId, url, place_key: url ? placeKey(ownerId, url) : fileKey(ownerId, sha256), source };
  const filename = filenameOf(medium);
  const stand = async (db: Queryable): Promise<Standing> =>
    standingOf(await findingsAt(db, [origin.place_key]), matched, sha256);
  const copy = { path: medium.path, filename, sha256, mediaUrl: readPageAddress(medium.url ?? '') ?? null, preview };
  const isWanted = await wantsEvidence(services, await stand(services.db), medium.path);
  const captured = isWanted ? await capture(services, ownerId, copy) : undefined;

  const findings = await transact(services, async (change) => {
    if ((await lockFindings(change, ownerId)).isClosed) return [];
    const standing = await stand(change.db);
    const revisions: Revision[] = [];
    for (const before of standing.known) {
      const after = before === standing.same ? await completed(change, before, standing, matched, captured) : before;
      revisions.push({ before, after: seenAgain(after, { lastSeenAt: change.now }) });
    }
    if (!standing.same && standing.unknown.length > 0) {
      // The finding that made evidence needless was deleted meanwhile.
      if (!captured) return undefined;
      const finding = newFinding(
        origin,
        { title: titleOf(place.title, url ?? filename) },
        standing.unknown,
        change.now,
      );
      revisions.push({ after: await withEvidence(change, finding, captured) });
    }
    await saveFindings(change, revisions);
    return revisions.map(({ before, after }) => ({ id: after.row.id, isNew: !before }));
  });
  return findings ? { findings, possible } : recordSighting(services, sighting);
}

async function describe(db: Queryable, matches: FileMatch[]): Promise<Matched[]> {
  const ids = matches.map(({ assetId }) => assetId);
  const assets = byId(await db('assets').whereIn('id', ids).select('id', 'title', 'published_at'));
  return matches.flatMap(({ assetId, score, ...likeness }) => {
    const asset = assets.get(assetId);
    if (!asset) return [];
    const { title, published_at: publishedAt } = asset;
    return { asset_id: assetId, title, score: inThousandths(score), likeness: toJson(likeness), publishedAt };
  });
}

function standingOf(here: Finding[], matched: Matched[], sha256: string): Standing {
  const known = here.filter((finding) => matched.some((asset) => names(finding, asset)));
  return {
    known,
    unknown: matched.filter((asset) => !known.some((finding) => names(finding, asset))),
    same: known.find((each) => evidenceOf(each)?.sha256 === sha256) ?? known.find((each) => !evidenceOf(each)),
  };
}

async function wantsEvidence(services: Services, { same, unknown }: Standing, path: string): Promise<boolean> {
  if (!same) return unknown.length > 0;
  const evidence = evidenceOf(same);
  return !evidence || (!evidence.fileId && (await hasRoom(services, same.row.owner_id, (await stat(path)).size)));
}

/** Gives a known finding the evidence and the assets that it lacks. */
async function completed(
  change: Change,
  finding: Finding,
  { unknown }: Standing,
  matched: Matched[],
  captured: Captured | undefined,
): Promise<Finding> {
  const evidence = evidenceOf(finding);
  // An older asset that this file matches, and that the finding lacks, was taken out by its owner.
  const added = evidence
    ? unknown.filter(({ publishedAt }) => publishedAt >= finding.row.last_seen_at)
    : [...unknown, ...matched.filter((asset) => names(finding, asset))];
  const grown = withMoreAssets(finding, added);
  return captured && !evidence?.fileId ? withEvidence(change, grown, captured) : grown;
}

function filenameOf({ filename, url }: Sighting['medium']): string {
  const last =
    URL.parse(url ?? '')
      ?.pathname.split('/')
      .at(-1) ?? '';
  return filename ?? (truncate(last.replace(/[^\w.-]+/g, '-').replace(/^[.-]+/, ''), 100) || 'evidence');
}
