import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { byId, firstOfEach, unique } from '../../platform/collections';
import type { Context, Handler } from '../../platform/handler';
import { invalidField } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { roundScore } from '../match/present-side';
import { readyMatcher } from '../match/search-file';
import { countUnsearched, readAddress, withUpload } from '../match/search-source';
import { visitMedia } from '../web-media/visit-media';
import { readUrl } from './edit-findings';
import { withAssets } from './load';
import { presentFindings } from './present';
import { recordSighting, type Sighted, type Sighting } from './record-sighting';

export const scanForFindings: Handler<'scanForFindings'> = async (request) => {
  const { actor } = request;
  const { url, path } = request.body;
  authorize(actor, 'finding.edit', { owner_id: actor.accountId });
  if (url === undefined && path === undefined) throw invalidField('/url', 'Give url, path or both.');
  await limitRate(request, [['match', actor.accountId]]);
  await readyMatcher(request);

  const sighted: Sighted[] = [];
  async function record(place: Sighting['place'], medium: Sighting['medium']): Promise<void> {
    sighted.push(await recordSighting(request, { ownerId: actor.accountId, place, medium, source: 'Scan' }));
  }

  if (path !== undefined) {
    const place = { url: url === undefined ? undefined : readUrl(url) };
    await withUpload(request, request.body, (local, filename) => record(place, { path: local, filename }));
    return { ...(await present(request, sighted)), searched: 1, unsearched: 0 };
  }
  const visit = await visitMedia(request, readAddress(url ?? ''), (medium) =>
    record(medium.page ?? { url: medium.url }, { path: medium.path, url: medium.url }),
  );
  const hasMatches = sighted.some(({ findings, possible }) => findings.length + possible.length > 0);
  const unsearched = countUnsearched(visit, hasMatches);
  return { ...(await present(request, sighted)), searched: visit.visited, unsearched };
};

async function present(
  context: Context,
  sighted: Sighted[],
): Promise<Pick<Schema<'FindingScan'>, 'findings' | 'created' | 'possible'>> {
  const { db } = context;
  const recorded = sighted.flatMap(({ findings }) => findings);
  const rows = db('findings').whereIn('id', unique(recorded.map(({ id }) => id)));
  const findings = await presentFindings(context, await withAssets(db, await rows.orderBy(['created_at', 'id'])));

  const named = new Set(findings.flatMap(({ assets }) => assets.map(({ id }) => id)));
  const near = sighted.flatMap(({ possible }) => possible).filter(({ assetId }) => !named.has(assetId));
  const ranked = near.sort((a, b) => b.score - a.score);
  const best = firstOfEach(ranked, ({ assetId }) => assetId);
  const ids = best.map(({ assetId }) => assetId);
  const assets = byId(await db('assets').whereIn('id', ids).select('id', 'title'));
  const possible = best.flatMap(({ assetId, score }) => {
    const asset = assets.get(assetId);
    return asset ? { ...asset, matchScore: roundScore(score) } : [];
  });
  return { findings, created: recorded.filter(({ isNew }) => isNew).length, possible };
}
