// Made-up assets that fill the index as real ones would. They say nothing of real look-alikes.
import { createPool } from 'mysql2/promise';
import pMap from 'p-map';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { cycle, times } from '../../src/demo/artwork/random';
import { decodeImage } from '../../src/features/assets/pipeline/previews/image';
import { inBatches, present } from '../../src/platform/collections';
import { openDatabase } from '../../src/platform/database/connection';
import { toJson } from '../../src/platform/database/json';
import { newId } from '../../src/platform/ids';
import { FINGERPRINT_FORMAT } from '../../src/platform/matching/fingerprint';
import { CODE_WORDS, KEY_BITS } from '../../src/platform/matching/picture/codes';
import { pixelSource } from '../../src/platform/matching/picture/decode';
import type { Spot } from '../../src/platform/matching/picture/features';
import {
  fingerprintPicture,
  ORIGINAL_FEATURES,
  readLookup,
  type StoredPicture,
  writeLookup,
} from '../../src/platform/matching/picture/original';

/**
 * Even keys would flatter the index, since real ones crowd into few buckets. So each feature is one of a real picture's
 * negative, with about one bit in 64 changed, at the place of another.
 */
export async function recombiner(pictures: string[]): Promise<() => StoredPicture> {
  const donors: StoredPicture[] = [];
  for (const path of pictures) {
    const { open } = await decodeImage(path);
    const donor = fingerprintPicture(await pixelSource(() => open().negate({ alpha: false }))());
    if (donor) donors.push(donor);
  }
  const features = donors.flatMap(({ lookup }) => {
    const { words, spots } = readLookup(lookup);
    return spots.map((spot, index) => ({ spot, code: words.subarray(CODE_WORDS * index, CODE_WORDS * (index + 1)) }));
  });
  const codes = Int32Array.from(features.flatMap(({ code }) => [...code]));
  // Far quicker than the demo's generator, which counts at 50 million draws.
  const generator = xoroshiro128plus(3);
  const anyWord = (): number => generator.next();
  const anyBelow = (count: number): number => (anyWord() >>> 1) % count;
  const rareBits = Int32Array.from(times(65_521), () => times(6).reduce((bits) => bits & anyWord(), -1));
  let drawn = 0;

  return () => {
    const words = new Int32Array(CODE_WORDS * ORIGINAL_FEATURES);
    const spots: Spot[] = [];
    for (let at = 0; at < words.length; at += CODE_WORDS) {
      const chosen = anyBelow(features.length);
      for (let word = 0; word < CODE_WORDS; word++) {
        const changed = (codes[CODE_WORDS * chosen + word] ?? 0) ^ (rareBits[drawn] ?? 0);
        words[at + word] = word === 0 ? changed & (2 ** KEY_BITS - 1) : changed;
        drawn = (drawn + 1) % rareBits.length;
      }
      const { sigma, turn } = present(features[chosen], 'feature').spot;
      const { x, y } = present(features[anyBelow(features.length)], 'feature').spot;
      spots.push({ x, y, sigma, turn });
    }
    const lookup = writeLookup({ hash: Int32Array.of(anyWord(), anyWord()), words, spots });
    return { lookup, detail: cycle(donors, anyBelow(donors.length)).detail };
  };
}

/** Adds copies of an asset's rows, each with another fingerprint, and tells the running server as a publication would. */
export async function pad(databaseUrl: string, count: number, next: () => StoredPicture): Promise<void> {
  const { db } = await openDatabase(databaseUrl, '');
  // Prepared statements take bytes as they are. Knex would write gigabytes of them out in hexadecimal.
  const binary = createPool(databaseUrl);
  try {
    // It would write every row a second time.
    await db.raw('alter instance disable innodb redo_log');
    const media = present(await db('asset_media').first(), 'file');
    const asset = present(await db('assets').where({ id: media.asset_id }).first(), 'asset');
    const event = present(await db('events').where({ type: 'fingerprints.changed' }).first(), 'event');
    const insert = async (batch: number[]): Promise<void> => {
      // In order, so that MySQL fills its pages instead of splitting them.
      const ids = batch.map((n) => `padding${String(n).padStart(9, '0')}`);
      await db('assets').insert(ids.map((id) => ({ ...asset, id })));
      await db('asset_media').insert(ids.map((id) => ({ ...media, id, asset_id: id, sha256: id })));
      const rows = ids.map(() => `(?, ?, 'picture', ${FINGERPRINT_FORMAT}, ?, ?)`);
      await binary.execute(
        `insert into fingerprints (id, media_id, kind, format, lookup, detail) values ${rows.join()}`,
        ids.flatMap((id) => {
          const { lookup, detail } = next();
          return [id, id, Buffer.from(lookup), Buffer.from(detail)];
        }),
      );
      const data = toJson({ added: ids, removed: [] });
      await db('events').insert({ ...event, id: newId(), sequence: undefined, position: null, data });
    };
    await pMap(inBatches(times(count), 250), insert, { concurrency: 2 });
    await db.raw('alter instance enable innodb redo_log');
  } finally {
    await Promise.all([db.destroy(), binary.end()]);
  }
}
