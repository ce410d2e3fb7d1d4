import type { SearchQuery } from '../../src/features/marketplace/read-search';
import { draw, FIRST_DAY, oneOf, propertyId, type Random, seeded, SPAN_MS } from './catalogue';

export interface BenchQuery {
  kind: string;
  query: SearchQuery;
}

const words = (random: Random, count: number): string =>
  Array.from({ length: count }, () => draw.word(random)).join(' ');
const prefix = (random: Random): string => draw.word(random).slice(0, oneOf(random, [3, 4, 5]));

function filter(random: Random): SearchQuery {
  const from = FIRST_DAY + random() * SPAN_MS * 0.75;
  const day = (time: number): string => new Date(time).toISOString().slice(0, 10);
  return oneOf<SearchQuery>(random, [
    { type: [draw.type(random)] },
    { useCase: [draw.useCase(random)] },
    { useCase: [draw.useCase(random), draw.useCase(random)], type: [draw.type(random)] },
    { owner: draw.owner(random) },
    { property: propertyId(draw.owner(random)) },
    { createdFrom: day(from), createdTo: day(from + SPAN_MS / 4) },
  ]);
}

const sort = (random: Random): SearchQuery => ({
  sortField: oneOf(random, ['publishedAt', 'updatedAt', 'title', 'likes']),
  sortOrder: oneOf(random, ['asc', 'desc']),
});

/** As if the reader had paged to some day of the catalogue's four years. */
function deepCursor(random: Random): SearchQuery {
  const position = ['assets.created_at desc', FIRST_DAY + Math.floor(random() * SPAN_MS), ''];
  return { lastId: Buffer.from(JSON.stringify(position)).toString('base64url') };
}

const KINDS: Record<string, (random: Random) => SearchQuery> = {
  'one word': (random) => ({ search: words(random, 1) }),
  'two or three words': (random) => ({ search: words(random, oneOf(random, [2, 2, 3])) }),
  prefix: (random) => ({ search: prefix(random) }),
  'word and prefix': (random) => ({ search: `${words(random, 1)} ${prefix(random)}` }),
  filter,
  'word and filter': (random) => ({ search: words(random, 1), ...filter(random) }),
  'word, sorted': (random) => ({ search: words(random, 1), ...sort(random) }),
  'filter, sorted': (random) => ({ ...filter(random), ...sort(random) }),
  'deep page by offset': (random) => ({ search: words(random, 1), from: 12 * (10 + Math.floor(random() * 70)) }),
  'deep page by cursor': (random) => ({ search: words(random, 1), ...deepCursor(random) }),
};

/** The same queries in every run, with an equal share of each kind. */
export function queryMix(rounds: number, seed: number): BenchQuery[] {
  const random = seeded(seed);
  return Array.from({ length: rounds }, () =>
    Object.entries(KINDS).map(([kind, make]) => ({ kind, query: make(random) })),
  ).flat();
}
