import { randomUUID } from 'node:crypto';
import { cycle, type Random } from '../../src/demo/artwork/random';
import type { EventContent } from '../../src/platform/database/tables/trace-events';

const PLATFORMS = ['iOS', 'Android', 'Windows', 'PlayStation 5', 'Nintendo Switch'];
const MARKETS =
  `US:USD JP:JPY DE:EUR GB:GBP KR:KRW FR:EUR CA:CAD BR:BRL AU:AUD IT:EUR ES:EUR MX:MXN TW:TWD NL:EUR IN:INR
  PL:PLN SE:SEK CH:CHF TR:USD ID:USD TH:USD AT:EUR BE:EUR NO:NOK DK:DKK FI:EUR NZ:NZD AR:USD CL:USD SG:USD`
    .split(/\s+/)
    .map((market) => ({ territory: market.slice(0, 2), currency: market.slice(3) }));
const PRICES = [99, 199, 499, 999, 1999, 4999];

/** Draws by Zipf's law: the nth choice comes up 1/n as often as the first. */
function popular<Choice>(random: Random, choices: readonly Choice[]): () => Choice {
  const urn = choices.flatMap((choice, rank) => Array.from({ length: Math.round(300 / (rank + 1)) }, () => choice));
  return () => cycle(urn, Math.floor(random.next() * urn.length));
}

/** 70% are uses of an asset. The others are sales, of which half name an asset and 2% are refunds. */
export function traffic(random: Random, assetIds: string[]): (occurredAt: number) => EventContent {
  const asset = popular(random, assetIds);
  const platform = popular(random, PLATFORMS);
  const market = popular(random, MARKETS);
  const price = popular(random, PRICES);
  return (occurred_at) => {
    const { territory, currency } = market();
    const isUse = random.chance(0.7);
    return {
      id: randomUUID(),
      type: isUse ? 'usage' : 'revenue',
      occurred_at,
      asset_id: isUse || random.chance(0.5) ? asset() : null,
      quantity: isUse ? random.integer(1, 5) : null,
      amount: isUse ? null : price() * (random.chance(0.02) ? -1 : 1),
      currency: isUse ? null : currency,
      platform: platform(),
      territory,
      url: null,
    };
  };
}
