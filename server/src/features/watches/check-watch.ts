import { DAY, MINUTE, SECOND } from '../../platform/clock';
import { inBatches } from '../../platform/collections';
import { insertMany } from '../../platform/database/dialect';
import { toJson } from '../../platform/database/json';
import type { Cleared, LastProblem, WatchedPageRow, WatchRow } from '../../platform/database/tables/watches';
import { sha256 } from '../../platform/ids';
import type { Job } from '../../platform/jobs/job';
import { type ErrorCode, Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { truncate } from '../../platform/text';
import { type Change, transact } from '../../platform/transaction';
import { isDisabled } from '../accounts/is-disabled';
import { missedOf } from '../match/search-source';
import { recordSighting } from '../monitoring/record-sighting';
import { visitMedia, type VisitOptions, type WebMedium } from '../web-media/visit-media';
import { clearedAt } from './cleared-media';
import { discover, type Discovery, onePage } from './discover';
import { crawlDelayMs, robotsAllow } from './robots';
import { INTERVALS, queueCheck } from './schedule';

/** A listed page is looked at again after this long even if its list says that it has not changed. */
const RECHECK_AFTER_MS = 30 * DAY;
/** A page that met one of these is looked at again at the next check. */
const WORTH_RETRYING: ErrorCode[] = ['site-error', 'too-slow', 'rate-limited'];
const LIMITS = { media: 100, totalMs: 45 * SECOND };

/** Each run takes one step, the list or one page, and queues the next. So a large site holds up no other, nor a stop. */
export const checkWatchStep: Job<'watches.check'> = {
  concurrency: 2,
  maxAttempts: 3,
  async run(services, { watchId }) {
    const { db, clock, matcher } = services;
    const watch = await db('watches').where({ id: watchId, paused_at: null }).first();
    if (!watch || !matcher) return undefined;
    if (await isDisabled(db, watch.owner_id)) {
      return { postponeMs: 5 * MINUTE, reason: 'Its account is disabled.' };
    }
    try {
      await (watch.next_check_at <= clock.now() ? readList(services, watch) : checkNextPage(services, watch));
      return undefined;
    } catch (error) {
      if (!isPassing(error)) throw error;
      return { postponeMs: MINUTE, reason: error.message };
    }
  },
  // One page must not hold up the rest for good.
  async giveUp(change, { watchId }) {
    const page = await nextPage(change, watchId);
    const problem = new Problem('internal', 'This page could not be checked.');
    if (page) await conclude(change, page, { copies: 0, cleared: null, ...noted(problem) }, 0);
  },
};

/** Our own limit on a host, or an index that is still loading. */
function isPassing(error: unknown): error is Problem {
  return error instanceof Problem && ['rate-limited', 'unavailable'].includes(error.code);
}

function asProblem(error: unknown): Problem {
  if (error instanceof Problem && !isPassing(error)) return error;
  throw error;
}

function noted(problem: Pick<Problem, 'code' | 'message'> | undefined): LastProblem {
  return { problem_code: problem?.code ?? null, problem: problem ? truncate(problem.message, 600) : null };
}

async function readList(services: Services, watch: WatchRow): Promise<void> {
  const isKnownPage = watch.kind === 'page' && (await wasRead(services, watch));
  const found = isKnownPage ? onePage(watch.url) : await discover(services, watch.url).catch(asProblem);
  const delayMs = await crawlDelayMs(services, watch.url);
  await transact(services, async (change) => {
    const { db, now } = change;
    const current = await db('watches').where({ id: watch.id }).forUpdate().first();
    if (!current) return;
    const outcome = found instanceof Problem ? noted(found) : { kind: found.kind, ...noted(found.shortfall) };
    await db('watches')
      .where({ id: watch.id })
      .update({ ...outcome, checked_at: now, next_check_at: now + INTERVALS[current.frequency] });
    if (!(found instanceof Problem)) await keepPages(change, watch.id, found);
    await queueCheck(change, watch.id, isKnownPage ? 0 : delayMs);
  });
}

/** A feed that was down may have answered with a page that says so. */
async function wasRead({ db }: Services, watch: WatchRow): Promise<boolean> {
  return (await db('watched_pages').where({ watch_id: watch.id, problem: null }).limit(1).pluck('url')).length > 0;
}

/** Makes the rows equal to the list, and queues those that are new, changed, long unchecked or failed in passing. */
async function keepPages({ db, now }: Change, watch_id: string, { kind, pages }: Discovery): Promise<void> {
  const known = new Map((await db('watched_pages').where({ watch_id })).map((row) => [row.page_key, row]));
  const rows = pages.map(({ url, placeUrl, title, stamp }, position): WatchedPageRow => {
    const before = known.get(sha256(url));
    const { checked_at = null, copies = 0, cleared = null, problem_code = null, problem = null } = before ?? {};
    const isCurrent =
      kind !== 'page' &&
      before?.turn === null &&
      before.stamp === stamp &&
      (checked_at ?? 0) > now - RECHECK_AFTER_MS &&
      !WORTH_RETRYING.some((code) => code === problem_code);
    const turn = isCurrent ? null : position;
    return {
      watch_id,
      page_key: sha256(url),
      url,
      place_url: placeUrl,
      title,
      stamp,
      turn,
      checked_at,
      copies,
      cleared,
      problem_code,
      problem,
    };
  });
  await db('watched_pages').where({ watch_id }).delete();
  for (const batch of inBatches(rows, 200)) await insertMany(db, 'watched_pages', batch);
}

function nextPage({ db }: Services, watch_id: string): Promise<WatchedPageRow | undefined> {
  return db('watched_pages').where({ watch_id }).whereNotNull('turn').orderBy('turn').first();
}

type Outcome = LastProblem & Pick<WatchedPageRow, 'copies' | 'cleared'>;

async function checkNextPage(services: Services, watch: WatchRow): Promise<void> {
  const page = await nextPage(services, watch.id);
  if (!page) return;
  const outcome = await searchPage(services, watch, page);
  const delayMs = await crawlDelayMs(services, page.url);
  await transact(services, (change) => conclude(change, page, outcome, delayMs));
}

async function searchPage(services: Services, watch: WatchRow, listed: WatchedPageRow): Promise<Outcome> {
  const found = new Set<string>();
  const earlier = await clearedAt(services, watch.owner_id, listed);
  const byUrl = new Map(earlier.media.map((medium) => [medium.urlKey, medium]));
  const media: Cleared['media'] = [];

  async function search({ path, url, page, sha256: hash, conditions }: WebMedium): Promise<void> {
    const place = { url: listed.place_url ?? page?.url ?? url, title: page?.title || listed.title || undefined };
    const sighting = { ownerId: watch.owner_id, place, medium: { path, url }, source: 'Watch' } as const;
    const isCleared = earlier.media.some((medium) => medium.sha256 === hash);
    const findings = isCleared ? [] : (await recordSighting(services, sighting)).findings;
    for (const { id } of findings) found.add(id);
    if (findings.length === 0) media.push({ urlKey: sha256(url), sha256: hash, conditions });
  }
  const options: VisitOptions = {
    mayFetch: (url) => robotsAllow(services, url),
    conditionsFor: (url) => byUrl.get(sha256(url))?.conditions,
    limits: LIMITS,
  };
  const visit = await visitMedia(services, listed.url, search, options).catch(asProblem);
  if (visit instanceof Problem) return { copies: found.size, cleared: listed.cleared, ...noted(visit) };

  media.push(...visit.unchanged.flatMap((url) => byUrl.get(sha256(url)) ?? []));
  const cleared = watch.kind === 'page' ? toJson({ ...earlier, media }) : null;
  const failed = missedOf(visit);
  const missed = failed.length + visit.beyondLimit.length;
  const cause = failed.find(({ code }) => WORTH_RETRYING.includes(code)) ?? failed[0];
  const { code = 'limit-reached', message = 'The page has too many.' } = cause ?? {};
  const shortfall = { code, message: `${missed} of its media could not be checked. ${message}` };
  return { copies: found.size, cleared, ...noted(missed > 0 ? shortfall : undefined) };
}

async function conclude(change: Change, page: WatchedPageRow, outcome: Outcome, delayMs: number): Promise<void> {
  const { watch_id, page_key } = page;
  await change
    .db('watched_pages')
    .where({ watch_id, page_key })
    .update({ ...outcome, turn: null, checked_at: change.now });
  if (await nextPage(change, watch_id)) await queueCheck(change, watch_id, delayMs);
}
