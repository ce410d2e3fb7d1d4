import type { TraceActor } from '../access/actor';
import { handlers } from '../handlers';
import type { Schema } from '../platform/api';
import { DAY, iso } from '../platform/clock';
import { present } from '../platform/collections';
import { Random, times } from './artwork/random';
import { assetIdOf } from './catalog/listing';
import { listingsOf, type Story } from './catalog/story';
import type { Trade } from './catalog/trade';
import { actAs } from './open-accounts';
import { requestBy, type Stage } from './requests';
import type { Moment } from './timeline';

const REFUND_CHANCE = 0.12;

/** Makes the key unless the story has, then reports usage and revenue once a week. */
export function launch(story: Story, projectId: () => string): Moment[] {
  const trade = story.launch;
  if (!trade) return [];
  const age = story.daysAgo - trade.day;
  const length = trade.lasts ?? age;
  const random = new Random(story.daysAgo);
  let launched: { product: TraceActor; at: number } | undefined;

  const start: Moment = {
    daysAgo: age,
    play: async (stage) => {
      launched = { product: await productOf(stage, story, projectId(), trade.environment), at: stage.clock.now() };
    },
  };
  const reports = times(length / 7).map((week): Moment => {
    const days = times(Math.min(7, length - week * 7)).map((day) => week * 7 + day);
    return {
      daysAgo: age - week * 7 - days.length,
      play: async (stage) => {
        const { product, at } = present(launched, `key of ${story.name}`);
        const events = days.flatMap((day) => dayOfTrade(story, trade, random, day, at + day * DAY));
        const { rejected } = await handlers.reportTraceEvents({ ...requestBy(stage, product), body: { events } });
        if (rejected[0]) throw new Error(`A demo report was rejected: ${rejected[0].message}`);
      },
    };
  });
  return [start, ...reports];
}

async function productOf(
  stage: Stage,
  story: Story,
  projectId: string,
  environment: Schema<'TraceEnvironment'>,
): Promise<TraceActor> {
  const body = { projectId, environment, name: 'Production servers' };
  const key =
    (await stage.db('trace_keys').where({ project_id: projectId, environment }).first('id')) ??
    (await handlers.createTraceKey({ ...(await actAs(stage, story.creator)), body }));
  return { kind: 'trace', keyId: key.id, projectId, environment };
}

function dayOfTrade(story: Story, trade: Trade, random: Random, day: number, time: number): Schema<'TraceEvent'>[] {
  const weekend = [0, 6].includes(new Date(time).getUTCDay()) ? 1.25 : 1;
  const demand = (0.8 + day / 300 + random.noise(day / 20, 0) * 0.15) * weekend;
  const listings = listingsOf(story).flatMap(([, own]) => own);

  return trade.markets.flatMap(({ share, price, only, days: [opens, closes] = [0, Infinity], ...where }, market) => {
    if (day < opens || day >= closes) return [];
    const rush = 1.6 * Math.exp((opens - day) / 12);
    const around = (count: number): number => Math.ceil(count * share * (demand + rush) * random.between(0.88, 1.12));
    const common = { ...where, occurredAt: iso(time) };

    const events = (only ? [only] : listings).map(assetIdOf).map((assetId, rank): Schema<'TraceEvent'> => {
      const quantity = around(trade.dailyUses / (rank + 2));
      return { ...common, id: `usage-${day}-${market}-${rank}`, type: 'usage', assetId, quantity };
    });
    if (!price) return events;
    const sale = { ...common, ...price, type: 'revenue', ...(only && { assetId: assetIdOf(only) }) } as const;
    events.push({ ...sale, id: `sales-${day}-${market}`, amount: around(trade.dailySales) * price.amount });
    if (random.chance(REFUND_CHANCE)) events.push({ ...sale, id: `refund-${day}-${market}`, amount: -price.amount });
    return events;
  });
}
