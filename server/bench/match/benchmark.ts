import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pMap from 'p-map';
import { Random } from '../../src/demo/artwork/random';
import { withMysql } from '../database';
import type { Benchmark } from '../figures';
import { withUploader } from '../uploads/uploader';
import { atScale } from './at-scale';
import { type EditedCopy, publishAll, searchFor } from './catalogue';
import { frameHashes, nearestByFrames } from './frame-hashes';
import { type Medium, paintMedia, readMedia } from './media';
import { nearestByHash, perceptualHash } from './perceptual-hash';
import { pictureEdits } from './picture-edits';
import { type Outcome, recallFigures } from './recall';
import { soundEdits, videoEdits } from './recording-edits';

type Edits = typeof soundEdits;

const imageEdits: Edits = Object.fromEntries(
  Object.entries(pictureEdits).map(([name, edit]): [string, Edits[string]] => [
    name,
    {
      extension: 'jpg',
      async make(source, target, random): Promise<undefined> {
        await writeFile(target, await edit(await readFile(source), random));
      },
    },
  ]),
);
const EDITS = { image: imageEdits, audio: soundEdits, video: videoEdits };

async function withScratch<Result>(work: (scratch: string) => Promise<Result>): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), 'licet-match-'));
  return work(scratch).finally(() => rm(scratch, { recursive: true, force: true }));
}

/** Every edit of every medium, or an even `share` of them. */
function makeCopies(media: Medium[], scratch: string, share: number): Promise<EditedCopy[]> {
  const all = media.flatMap((source) => Object.entries(EDITS[source.kind]).map((edit) => ({ source, edit })));
  const chosen = [...all.entries()].filter(([seed]) => Math.floor((seed + 1) * share) > Math.floor(seed * share));
  return pMap(
    chosen,
    async ([seed, { source, edit }]) => {
      const [name, recipe] = edit;
      const path = join(scratch, `copy-${seed}.${recipe.extension}`);
      const startSeconds = await recipe.make(source.path, path, new Random(seed));
      return { source, edit: name, path, startSeconds };
    },
    { concurrency: 2 },
  );
}

export const matchBenchmark: Benchmark = ({ scale, folder }) =>
  withScratch(async (scratch) => {
    const media = await (folder ? readMedia(folder) : paintMedia(scratch));
    const copies = await makeCopies(media, scratch, scale);
    const hashes = new Map<Medium, boolean[]>();
    const reels = new Map<Medium, boolean[][]>();
    for (const medium of media) {
      if (medium.isRegistered && medium.kind === 'video') reels.set(medium, await frameHashes(medium.path, scratch));
      if (medium.isRegistered && medium.kind === 'image') hashes.set(medium, await perceptualHash(medium.path));
    }
    async function byHash({ source, path }: EditedCopy): Promise<Outcome['byHash']> {
      if (source.kind === 'audio') return undefined;
      const nearest =
        source.kind === 'image'
          ? nearestByHash(await perceptualHash(path), hashes)
          : nearestByFrames(await frameHashes(path, scratch), reels);
      return nearest ? (nearest === source ? 'right' : 'wrong') : 'nothing';
    }

    return withMysql([], (mysql) =>
      withUploader(mysql, 'match', async ({ licet }) => {
        const assetIds = await publishAll(licet, media, scratch);
        const judge = async (copy: EditedCopy): Promise<Outcome> => {
          const { outcome } = await searchFor(licet, assetIds, copy);
          if (outcome.isFalseMatch) console.log(`A false match: ${copy.source.path}, ${copy.edit}`);
          if (outcome.isRegistered && !outcome.isFirst) console.log(`A miss: ${copy.source.path}, ${copy.edit}`);
          return { ...outcome, byHash: await byHash(copy) };
        };
        return recallFigures(await pMap(copies, judge, { concurrency: 2 }));
      }),
    );
  });

/** A fifth of the copies, since each is searched for twice and one at a time. */
export const matchScaleBenchmark: Benchmark = ({ scale, folder }) =>
  withScratch(async (scratch) => {
    const pictures = (await (folder ? readMedia(folder) : paintMedia(scratch))).filter(({ kind }) => kind === 'image');
    return atScale(pictures, await makeCopies(pictures, scratch, scale / 5), scratch, scale);
  });
