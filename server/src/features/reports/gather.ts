import { groupBy, present, unique } from '../../platform/collections';
import type { Context } from '../../platform/handler';
import { billingPeriodsOfEach } from '../licenses/billing-periods';
import { type Dimension, type EventSum, sumEvents } from '../trace-events/sum-events';
import { changesOf, judge, type Licensing, type Verdict } from './judge';
import { type Batch, planBatches } from './plan';
import type { Question } from './question';
import { loadStandings } from './standings';

/** A sum of events that all have one verdict. Each event is in one `Placed` and one `Dated`, however many licenses it bills under. */
export interface Fact extends Verdict {
  projectId: string;
  currency: string | null;
  events: number;
  total: number;
}

export type Placed = Fact & { platform: string | null; territory: string | null };

/** `time` starts its day, or its month in a report by month. */
export type Dated = Fact & { time: number };

export interface Facts {
  placed: Placed[];
  dated: Dated[];
}

type Sum = EventSum<'project' | 'asset'> & Partial<EventSum<Dimension>>;

/** Time and place are summed apart, since every day of every platform and territory would be many rows. */
export async function gatherFacts(context: Context, question: Question): Promise<Facts> {
  const { range, filters, projectNames } = question;
  // Without the platform and territory, this reads the smallest rollup.
  const anywhere = { ...filters, platform: undefined, territory: undefined };
  const projectIds = [...projectNames.keys()];
  const busy = await sumEvents(context.db, { ...anywhere, ...range, projectIds, by: ['project', 'day'] });
  const daysOf = groupBy(busy, ({ project }) => project);
  const licensing = await loadLicensing(context, question, [...daysOf.keys()]);
  const histories = [...licensing].map(([projectId, licenses]) => ({
    projectId,
    changes: changesOf(licenses),
    busyDays: daysOf.get(projectId)?.map(({ day }) => day) ?? [],
  }));

  const parts: Facts[] = [];
  for (const batch of planBatches(range, histories)) parts.push(await gatherBatch(context, question, licensing, batch));
  return { placed: parts.flatMap(({ placed }) => placed), dated: parts.flatMap(({ dated }) => dated) };
}

async function gatherBatch(
  { db }: Context,
  question: Question,
  licensing: Map<string, Licensing>,
  { from, to, moments }: Batch,
): Promise<Facts> {
  const { filters, range } = question;
  const query = { ...filters, from, to, projectIds: [...moments.keys()] };
  const judged = (sums: Sum[]): (Placed & Dated)[] =>
    sums.flatMap((sum) => {
      const { project: projectId, currency, events, platform = null, territory = null } = sum;
      const time = present(moments.get(projectId), 'moment');
      const verdict = judge(question, present(licensing.get(projectId), 'licensing'), time, sum);
      const total = filters.type === 'usage' ? sum.quantity : sum.amount;
      const fact = { projectId, currency, events, total, platform, territory, time: sum.day ?? sum.month ?? from };
      return verdict ? [{ ...fact, ...verdict }] : [];
    });

  const where = ['project', 'asset', 'platform', 'territory'] as const;
  const when = range.interval === 'month' ? 'month' : 'day';
  const placed = judged(await sumEvents(db, { ...query, by: where }));
  if (placed.length === 0) return { placed, dated: [] };
  const dated = judged(await sumEvents(db, { ...query, by: ['project', 'asset', when] }));

  // Only an asset that strayed to a platform or territory needs both, to tell when it did.
  const strays = placed.filter(({ flag }) => flag?.reason === 'platform-not-granted' || flag?.reason === 'territory-not-granted');
  if (strays.length === 0) return { placed, dated };
  const projectIds = unique(strays.map(({ projectId }) => projectId));
  const assetIds = unique(strays.flatMap(({ assetId }) => assetId ?? []));
  const isStray = ({ projectId, assetId }: Fact): boolean =>
    assetId !== null && assetIds.includes(assetId) && projectIds.includes(projectId);
  const detailed = judged(await sumEvents(db, { ...query, projectIds, assetIds, by: [...where, when] }));
  return { placed, dated: [...dated.filter((fact) => !isStray(fact)), ...detailed.filter(isStray)] };
}

async function loadLicensing({ db, clock }: Context, question: Question, projectIds: string[]): Promise<Map<string, Licensing>> {
  const { party, accountId, filters } = question;
  const bills = filters.type === 'revenue' && filters.environment === 'Launch';
  const licenses = bills ? question.licenses.filter(({ project_id }) => projectIds.includes(project_id)) : [];
  const periods = await billingPeriodsOfEach(db, licenses);
  const licensesOf = groupBy(licenses, ({ project_id }) => project_id);

  const all = await loadStandings(db, projectIds, clock.now());
  return new Map(
    [...all].map(([projectId, ofAssets]) => {
      const own = [...ofAssets].filter(([, past]) => party === 'Licensee' || past.some(({ licensorId }) => licensorId === accountId));
      const billing = (licensesOf.get(projectId) ?? []).map(({ id }) => ({ licenseId: id, periods: periods.get(id) ?? [] }));
      return [projectId, { standings: new Map(own), billing }];
    }),
  );
}
