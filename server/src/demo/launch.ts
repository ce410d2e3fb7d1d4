import type { TraceActor } from '../access/actor';
import { handlers } from '../handlers';
import type { Schema } from '../platform/api';
import { DAY, iso } from '../platform/clock';
import { present } from '../platform/collections';
import { Random, times } from './artwork/random';
import { assetIdOf } from './catalog/listing';
import { listingsOf, type Launch, type Story } from './catalog/story';
import { actAs } from './open-accounts';
import { requestBy } from './requests';
import type { Moment } from './timeline';

const MARKETS = [
  { platform: 'iOS', territory: 'US', currency: 'USD', share: 0.5 },
  { platform: 'Android', territory: 'US', currency: 'USD', share: 0.3 },
  { platform: 'iOS', territory: 'DE', currency: 'EUR', share: 0.2 },
];

/** Makes the Launch key, then reports usage and revenue once a week, up to yesterday. */
export function launch(story: Story, projectId: () => string): Moment[] {
  const plan = story.launch;
  if (!plan) return [];
  const age = story.daysAgo - plan.day;
  const random = new Random(story.daysAgo);
  let launched: { product: TraceActor; at: number } | undefined;

  const makeKey: Moment = {
    daysAgo: age,
    play: async (stage) => {
      const body = { projectId: projectId(), environment: 'Launch', name: 'Production servers' } as const;
      const key = await handlers.createTraceKey({ ...(await actAs(stage, story.creator)), body });
      const product: TraceActor = {
        kind: 'trace',
        keyId: key.id,
        projectId: key.projectId,
        environment: key.environment,
      };
      launched = { product, at: Date.parse(key.createdAt) };
    },
  };
  const reports = times(age / 7).map((week): Moment => {
    const days = times(Math.min(7, age - week * 7)).map((day) => week * 7 + day);
    return {
      daysAgo: age - week * 7 - days.length,
      play: async (stage) => {
        const { product, at } = present(launched, `Launch key of ${story.name}`);
        const events = days.flatMap((day) => dayOfTrade(story, plan, random, day, at + day * DAY));
        const { rejected } = await handlers.reportEvents({ ...requestBy(stage, product), body: { events } });
        if (rejected[0]) throw new Error(`A demo report was rejected: ${rejected[0].message}`);
      },
    };
  });
  return [makeKey, ...reports];
}

function dayOfTrade(story: Story, plan: Launch, random: Random, day: number, time: number): Schema<'TraceEvent'>[] {
  const rush = 1.6 * Math.exp(-day / 12);
  const weekend = [0, 6].includes(new Date(time).getUTCDay()) ? 1.25 : 1;
  const demand = (0.8 + day / 300 + rush + random.noise(day / 20, 0) * 0.15) * weekend;
  const around = (count: number): number => Math.round(count * demand * random.between(0.88, 1.12));
  const occurredAt = iso(time);

  const usage = listingsOf(story)
    .flatMap(([, listings]) => listings.map(assetIdOf))
    .map((assetId, rank): Schema<'TraceEvent'> => {
      const quantity = around(plan.dailyUses / (rank + 2));
      return { id: `usage-${day}-${assetId}`, type: 'usage', occurredAt, assetId, quantity };
    });
  const revenue = MARKETS.map(({ share, ...market }): Schema<'TraceEvent'> => {
    const amount = around(plan.dailySales * share) * plan.price;
    return {
      id: `sales-${day}-${market.platform}-${market.territory}`,
      type: 'revenue',
      occurredAt,
      amount,
      ...market,
    };
  });
  return [...usage, ...revenue];
}
