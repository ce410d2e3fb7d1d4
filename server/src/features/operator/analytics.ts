import { DAY, isoDate } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import type { DailyCountRow } from '../../platform/database/tables/operator';
import type { Subscriber } from '../../platform/events/relay';
import type { Handler } from '../../platform/handler';
import { invalidField } from '../../platform/problems';
import { limitRate, networkOf } from '../../platform/rate-limits';

type Counter = Omit<DailyCountRow, 'total'>;

/** Anyone can name a page, so a day has only so many rows. */
const PAGES_PER_DAY = 200;
const OTHER_PAGES = 'other';

async function addOne(db: Queryable, counter: Counter): Promise<void> {
  await db('daily_counts')
    .insert({ ...counter, total: 1 })
    .onConflict(['date', 'event', 'page'])
    .merge({ total: db.raw('daily_counts.total + 1') });
}

export const countSignIns: Subscriber = {
  name: 'analytics',
  async handle({ db }, events) {
    for (const { type, createdAt } of events) {
      if (type !== 'account.signed_in' && type !== 'account.signed_out') continue;
      const event = type === 'account.signed_in' ? 'User Logged In' : 'User Logged Out';
      await addOne(db, { date: isoDate(createdAt), event, page: '' });
    }
  },
};

export const countVisit: Handler<'countVisit'> = async (request) => {
  const { db, body, http, clock } = request;
  await limitRate(request, [['visit', networkOf(http.address)]]);
  const today = { date: isoDate(clock.now()), event: body.event };
  if (body.event === 'Session Start') return addOne(db, { ...today, page: '' });

  if (!body.page) throw invalidField('/page', 'page is required for Page Viewed.');
  const pages = await db('daily_counts').where(today).pluck('page');
  const hasRoom = pages.length < PAGES_PER_DAY || pages.includes(body.page);
  return addOne(db, { ...today, page: hasRoom ? body.page : OTHER_PAGES });
};

export const getAnalytics: Handler<'getAnalytics'> = async ({ db, query: { days = 30 }, clock }) => {
  const start = clock.now() - (days - 1) * DAY;
  const counts = db('daily_counts').where('date', '>=', isoDate(start));
  const totals = await counts
    .clone()
    .groupBy('date', 'event')
    .select<Omit<DailyCountRow, 'page'>[]>('date', 'event', db.raw('sum(total) as total'));
  const pages = await counts
    .clone()
    .where({ event: 'Page Viewed' })
    .groupBy('page')
    .orderBy([{ column: 'views', order: 'desc' }, 'page'])
    .limit(50)
    .select<{ page: string; views: number }[]>('page', db.raw('sum(total) as views'));

  const totalOf = (date: string, event: Counter['event']): number =>
    totals.find((row) => row.date === date && row.event === event)?.total ?? 0;
  return {
    pages,
    days: Array.from({ length: days }, (_, index) => isoDate(start + index * DAY)).map((date) => ({
      date,
      sessions: totalOf(date, 'Session Start'),
      logins: totalOf(date, 'User Logged In'),
      logouts: totalOf(date, 'User Logged Out'),
      pageViews: totalOf(date, 'Page Viewed'),
    })),
  };
};
