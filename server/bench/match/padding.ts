// Made-up assets that fill the index as real ones would. They say nothing of real look-alikes.
import type { Knex } from 'knex';
import { Random, times } from '../../src/demo/artwork/random';
import { decodeImage } from '../../src/features/assets/pipeline/previews/image';
import { inBatches, present } from '../../src/platform/collections';
import { toJson } from '../../src/platform/database/json';
import { newId } from '../../src/platform/ids';
import { FINGERPRINT_FORMAT } from '../../src/platform/matching/fingerprint';
import { CODE_WORDS, KEY_BITS } from '../../src/platform/matching/picture/codes';
import { pixelSource } from '../../src/platform/matching/picture/decode';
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
  const random = new Random(3);
  const anyWord = (): number => (random.integer(0, 0xffff) << 16) | random.integer(0, 0xffff);
  const rareBits = Int32Array.from(times(65_521), () => times(6).reduce((bits) => bits & anyWord(), -1));
  let drawn = 0;

  return () => {
    const words = new Int32Array(CODE_WORDS * ORIGINAL_FEATURES);
    const spots = times(ORIGINAL_FEATURES).map((index) => {
      const { spot, code } = random.pick(features);
      for (let word = 0; word < CODE_WORDS; word++) {
        const changed = (code[word] ?? 0) ^ (rareBits[drawn++ % rareBits.length] ?? 0);
        words[CODE_WORDS * index + word] = word === 0 ? changed & (2 ** KEY_BITS - 1) : changed;
      }
      const { x, y } = random.pick(features).spot;
      return { ...spot, x, y };
    });
    const lookup = writeLookup({ hash: Int32Array.of(anyWord(), anyWord()), words, spots });
    return { lookup, detail: random.pick(donors).detail };
  };
}

/** Adds copies of an asset's rows, each with another fingerprint, and tells the running server as a publication would. */
export async function pad(db: Knex, count: number, next: () => StoredPicture): Promise<void> {
  const media = present(await db('asset_media').first(), 'file');
  const asset = present(await db('assets').where({ id: media.asset_id }).first(), 'asset');
  const event = present(await db('events').where({ type: 'fingerprints.changed' }).first(), 'event');
  for (const batch of inBatches(times(count), 250)) {
    const ids = batch.map(() => newId());
    await db('assets').insert(ids.map((id) => ({ ...asset, id })));
    await db('asset_media').insert(ids.map((id) => ({ ...media, id, asset_id: id, sha256: id })));
    await db('fingerprints').insert(
      ids.map((id) => {
        const { lookup, detail } = next();
        const bytes = { lookup: Buffer.from(lookup), detail: Buffer.from(detail) };
        return { id, media_id: id, kind: 'picture' as const, format: FINGERPRINT_FORMAT, ...bytes };
      }),
    );
    const data = toJson({ added: ids, removed: [] });
    await db('events').insert({ ...event, id: newId(), sequence: undefined, position: null, data });
  }
}
