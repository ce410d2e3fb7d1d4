import type { Knex } from 'knex';
import type { QueryOf } from '../../platform/api';
import { likeLiteral, longList } from '../../platform/database/dialect';
import type { FindingRow } from '../../platform/database/tables/findings';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { fold } from '../../platform/text';
import { authorizedAmong } from './grounds';
import { withAssets } from './load';
import { presentFinding, presentFindings } from './present';

type Filter = (query: Knex.QueryBuilder) => void;
type Question = QueryOf<'getFindingsCsvLink'>;

const SORTS = { firstSeenAt: 'first_seen_at', lastSeenAt: 'last_seen_at', impressions: 'impressions' } as const;
const MAX_WORDS = 10;

function matching({ db, actor }: Context, { search = '', status = ['Open'] }: Question): Filter {
  return (query) => {
    query.where('findings.owner_id', actor.accountId).whereIn('findings.status', status);
    for (const word of fold(search).split(/\s+/).filter(Boolean).slice(0, MAX_WORDS)) {
      const pattern = `%${likeLiteral(word)}%`;
      const titled = db('finding_assets as titled')
        .join('assets', 'assets.id', 'titled.asset_id')
        .whereRaw('titled.finding_id = findings.id and assets.owner_id = findings.owner_id')
        .whereRaw("assets.title_key like ? escape '!'", [pattern]);
      query.where(
        (any) => void any.whereRaw("findings.search_text like ? escape '!'", [pattern]).orWhereExists(titled),
      );
    }
  };
}

export async function chosenFindings(context: Context, question: Question, now: number): Promise<Filter> {
  const { db, actor } = context;
  const filter = matching(context, question);
  if (question.isAuthorized === undefined) return filter;
  const authorized = longList(db, 'findings.id', await authorizedAmong(db, actor.accountId, filter, now));
  return (query) => {
    query.where(filter);
    if (question.isAuthorized) query.where(authorized);
    else query.whereNot(authorized);
  };
}

export const listFindings: Handler<'listFindings'> = async (request) => {
  const { db, clock, query } = request;
  const now = clock.now();
  const chosen = db('findings').where(await chosenFindings(request, query, now));
  const order = { table: 'findings', column: SORTS[query.sortField ?? 'firstSeenAt'], direction: 'desc' } as const;
  const page = await readPage<FindingRow>(db, chosen, order, query);
  return { ...page, results: await presentFindings(request, await withAssets(db, page.results), now) };
};

export const getFindingSummary: Handler<'getFindingSummary'> = async (request) => {
  const { db, actor, clock, query } = request;
  const filter = matching(request, query);
  const { matches, impressions } = await db('findings')
    .where(filter)
    .first<{ matches: number; impressions: number | null }>(
      db.raw('count(*) as matches, sum(impressions) as impressions'),
    );
  const { assets } = await db('findings')
    .join('finding_assets', 'finding_assets.finding_id', 'findings.id')
    .where(filter)
    .first<{ assets: number }>(db.raw('count(distinct finding_assets.asset_id) as assets'));
  const authorized = (await authorizedAmong(db, actor.accountId, filter, clock.now())).length;
  return { matches, assets, impressions: Number(impressions), authorized, notAuthorized: matches - authorized };
};

export const getFinding: Handler<'getFinding'> = (request) => presentFinding(request, request.path.id);
