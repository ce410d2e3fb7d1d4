import { groupBy, present, unique } from '../../platform/collections';
import type { Context } from '../../platform/handler';
import { billingPeriodsOfEach } from '../licenses/billing-periods';
import { type Dimension, type EventSum, sumEvents, sumEventsOfEach } from '../trace-events/sum-events';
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

type Judged = Placed & Dated;
type Narrowed = Batch & { assetIds?: string[] };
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

  const batches = planBatches(range, histories);
  const judgedSums = (by: Dimension[], asked: Narrowed[]): Promise<Judged[][]> =>
    sumAndJudge(context, question, licensing, by, asked);

  const when = range.interval === 'month' ? 'month' : 'day';
  const placed = await judgedSums(['platform', 'territory'], batches);
  const dated = await judgedSums([when], batches);
  // Only an asset that strayed to a platform or territory needs both, to tell when it did.
  const strays = batches.map((batch, index) => straysOf(batch, placed[index] ?? []));
  const detailed = await judgedSums(['platform', 'territory', when], strays);
  return {
    placed: placed.flat(),
    dated: strays.flatMap(({ moments, assetIds }, index) => [
      ...(dated[index] ?? []).filter(
        ({ projectId, assetId }) => !moments.has(projectId) || !assetIds.includes(assetId ?? ''),
      ),
      ...(detailed[index] ?? []),
    ]),
  };
}

function straysOf(batch: Batch, placed: Placed[]): Required<Narrowed> {
  const strays = placed.filter(
    ({ flag }) => flag?.reason === 'platform-not-granted' || flag?.reason === 'territory-not-granted',
  );
  const projectIds = new Set(strays.map(({ projectId }) => projectId));
  return {
    ...batch,
    moments: new Map([...batch.moments].filter(([projectId]) => projectIds.has(projectId))),
    assetIds: unique(strays.flatMap(({ assetId }) => assetId ?? [])),
  };
}

/** The facts of each batch, in the order of the batches. */
async function sumAndJudge(
  { db }: Context,
  question: Question,
  licensing: Map<string, Licensing>,
  by: Dimension[],
  batches: Narrowed[],
): Promise<Judged[][]> {
  const { filters } = question;
  const asked = batches.filter(({ moments }) => moments.size > 0);
  const queries = asked.map(({ moments, ...span }) => ({ ...filters, ...span, projectIds: [...moments.keys()] }));
  const sums: Sum[][] = await sumEventsOfEach(db, ['project', 'asset', ...by], queries);
  const sumsOf = new Map(asked.map((batch, index) => [batch, sums[index]]));

  return batches.map((batch) =>
    (sumsOf.get(batch) ?? []).flatMap((sum) => {
      const { project: projectId, currency, events, platform = null, territory = null } = sum;
      const moment = present(batch.moments.get(projectId), 'moment');
      const verdict = judge(question, present(licensing.get(projectId), 'licensing'), moment, sum);
      const total = filters.type === 'usage' ? sum.quantity : sum.amount;
      const time = sum.day ?? sum.month ?? batch.from;
      return verdict ? [{ projectId, currency, events, total, platform, territory, time, ...verdict }] : [];
    }),
  );
}

async function loadLicensing(
  { db, clock }: Context,
  question: Question,
  projectIds: string[],
): Promise<Map<string, Licensing>> {
  const { party, accountId, filters } = question;
  const bills = filters.type === 'revenue' && filters.environment === 'Launch';
  const busy = new Set(projectIds);
  const licenses = bills ? question.licenses.filter(({ project_id }) => busy.has(project_id)) : [];
  const periods = await billingPeriodsOfEach(db, licenses);
  const licensesOf = groupBy(licenses, ({ project_id }) => project_id);

  const all = await loadStandings(db, projectIds, clock.now());
  return new Map(
    [...all].map(([projectId, ofAssets]) => {
      const own = [...ofAssets].filter(
        ([, past]) => party === 'Licensee' || past.some(({ licensorId }) => licensorId === accountId),
      );
      const billing = (licensesOf.get(projectId) ?? []).map(({ id }) => ({
        licenseId: id,
        periods: periods.get(id) ?? [],
      }));
      return [projectId, { standings: new Map(own), billing }];
    }),
  );
}
