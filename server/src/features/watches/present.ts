import { holds } from '../../access/permissions';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { groupBy, present } from '../../platform/collections';
import type { LastProblem, WatchRow } from '../../platform/database/tables/watches';
import type { Context } from '../../platform/handler';

const SHOWN_PROBLEMS = 3;
const OFF: LastProblem = {
  problem_code: 'wrong-state',
  problem: 'It is not checked while the operator has content matching switched off.',
};

interface Tally {
  watch_id: string;
  total: number;
  waiting: number;
  withProblems: number;
  copies: number;
}

type Troubled = LastProblem & { watch_id: string; url: string };

export async function presentWatches(
  { db, actor, clock, matcher }: Context,
  watches: WatchRow[],
): Promise<Schema<'Watch'>[]> {
  const pages = db('watched_pages').whereIn(
    'watch_id',
    watches.map(({ id }) => id),
  );
  const counts = 'count(*) as total, count(turn) as waiting, count(problem) as withProblems, sum(copies) as copies';
  const tallies = await pages.clone().groupBy('watch_id').select<Tally[]>('watch_id', db.raw(counts));
  const ranked = pages
    .clone()
    .whereNotNull('problem')
    .select('watch_id', 'url', 'problem_code', 'problem')
    .select(db.raw('row_number() over (partition by watch_id order by checked_at desc, page_key) as place'));
  const troubled = await db.from(ranked.as('ranked')).where('place', '<=', SHOWN_PROBLEMS).select<Troubled[]>('*');
  const troubledOf = groupBy(troubled, (page) => page.watch_id);

  return watches.map((watch) => {
    const { id, url, frequency, checked_at, next_check_at } = watch;
    const { total = 0, waiting = 0, withProblems = 0, copies = 0 } = tallies.find((one) => one.watch_id === id) ?? {};
    const isPaused = watch.paused_at !== null;
    const isChecking = matcher !== undefined && (waiting > 0 || next_check_at <= clock.now());
    const problems = (matcher || isPaused ? [watch, ...(troubledOf.get(id) ?? [])] : [{ url, ...OFF }]).flatMap(
      problemOf,
    );
    const actions: Schema<'WatchAction'>[] = isPaused
      ? ['resume']
      : isChecking || !matcher
        ? ['pause']
        : ['check', 'pause'];
    return {
      id,
      url,
      kind: watch.kind ?? undefined,
      frequency,
      status: isPaused ? 'Paused' : isChecking ? 'Checking' : problems.length > 0 ? 'Incomplete' : 'Watching',
      pages: { total, waiting, withProblems },
      copies,
      problems,
      checkedAt: optionalIso(checked_at),
      nextCheckAt: isPaused ? undefined : iso(next_check_at),
      createdAt: iso(watch.created_at),
      allowedActions: holds(actor, 'licenses:write') ? ['edit', ...actions, 'delete'] : [],
    };
  });
}

export async function presentWatch(context: Context, watch: WatchRow): Promise<Schema<'Watch'>> {
  return present((await presentWatches(context, [watch]))[0], 'watch');
}

function problemOf({ url, problem_code, problem }: LastProblem & { url: string }): Schema<'WatchProblem'>[] {
  return problem_code && problem ? [{ url, code: problem_code, message: problem }] : [];
}
