import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Schema } from '../../src/platform/api';
import { present } from '../../src/platform/collections';
import { toJson } from '../../src/platform/database/json';
import type { AssetRow } from '../../src/platform/database/tables/assets';
import { sortKey } from '../../src/platform/text';

export type Random = () => number;

export const OWNER_COUNT = 2000;
export const FIRST_DAY = Date.UTC(2022, 0);
export const SPAN_MS = 4 * 365 * 86_400_000;
const WORD_COUNT = 50_000;
const TYPES: Schema<'AssetType'>[] = ['Image', 'Audio', 'Video', 'Model', 'Character', 'Item', 'Dataset'];
const USE_CASES = 'Games,Apps,Film & Video,Music,Publishing,Advertising,Social Media,Merchandise,Virtual Worlds';
const TERMS: Omit<Schema<'AssetTerms'>, 'useCases'> = {
  platforms: [],
  territories: [],
  revenue: 15,
  exclusivity: 'Non-exclusive',
  credit: '',
  evaluationNeedsApproval: false,
};

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return () => uniformFloat64(generator);
}

export function oneOf<Item>(random: Random, items: readonly Item[]): Item {
  return present(items[Math.floor(random() * items.length)], 'item');
}

/** Draws the nth item about 1/n as often as the first, as words occur in real text. */
function zipf<Item>(items: readonly Item[]): (random: Random) => Item {
  return (random) => present(items[Math.floor((items.length + 1) ** random()) - 1], 'item');
}

/** Pronounceable words that share beginnings. The common ones are the short ones. */
function vocabulary(): string[] {
  const random = seeded(1);
  const parts = ['b c d f g h k l m n p r s t v w br ch dr fl gr sh st tr', 'a e i o u a e o ea ou', '   n r l s t'];
  const sounds = parts.map((part) => part.split(' '));
  const syllable = (): string => sounds.map((choices) => oneOf(random, choices)).join('');
  const words = new Set<string>();
  while (words.size < WORD_COUNT) {
    const length = 1 + Math.floor(random() + Math.log10(words.size + 1) / 2.5);
    words.add(Array.from({ length }, syllable).join(''));
  }
  return [...words];
}

export const ownerId = (rank: number): string => `owner${String(rank).padStart(11, '0')}`;
/** Each owner has one property. */
export const propertyId = (owner: string): string => owner.replace('owner', 'world');

export const draw = {
  word: zipf(vocabulary()),
  owner: zipf(Array.from({ length: OWNER_COUNT }, (_, rank) => ownerId(rank))),
  type: zipf(TYPES),
  useCase: zipf(USE_CASES.split(',')),
};

/** In the order of their ids, which has nothing to do with their age. */
export function* generateAssets(count: number): Generator<AssetRow> {
  const random = seeded(count);
  const several = (pick: (random: Random) => string, least: number, most: number): string[] =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, () => pick(random));

  for (let index = 0; index < count; index++) {
    const owner = draw.owner(random);
    const title = several(draw.word, 2, 4).join(' ');
    const createdAt = FIRST_DAY + Math.floor(random() * SPAN_MS);
    yield {
      id: `asset${String(index).padStart(11, '0')}`,
      owner_id: owner,
      property_id: random() < 0.3 ? propertyId(owner) : null,
      external_id: null,
      parent_id: null,
      type: draw.type(random),
      title,
      title_key: sortKey(title),
      description: several(draw.word, 4, 12).join(' '),
      labels: toJson([...new Set(several(draw.word, 0, 4))]),
      terms: toJson({ ...TERMS, useCases: [...new Set(several(draw.useCase, 1, 3))] }),
      terms_id: null,
      status: 'Published',
      visibility: random() < 0.85 ? 'Public' : 'Private',
      version: 1,
      revision: 1,
      like_count: Math.floor(random() / (1.0001 - random())),
      preview_media_id: null,
      preview_alignment: toJson({ horizontal: 'center', vertical: 'center' } as const),
      created_by: owner,
      created_at: createdAt,
      updated_at: createdAt + Math.floor(random() ** 4 * (FIRST_DAY + SPAN_MS - createdAt)),
      published_at: createdAt + Math.floor(random() * 60_000),
      archived_at: random() < 0.02 ? createdAt : null,
      suspended_at: null,
      suspension_reason: null,
      watermarked_at: null,
    };
  }
}
