import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import sharp, { type Sharp } from 'sharp';
import type { Engine, Shelf } from '../../platform/matching/engine';
import { pixelSource } from '../../platform/matching/picture/decode';
import { findPicture } from '../../platform/matching/picture/find-picture';
import { Problem } from '../../platform/problems';
import { decodeImage } from '../assets/pipeline/previews/image';
import { FileRejection } from '../assets/pipeline/rejection';
import type { FileMatch, Searched } from './file-match';

/** Enough for a second, closer look at a copy in which the picture is small. */
const DECODED_SIDE = 1024;
const PREVIEW_SIDE = 480;
/** A search keeps one core busy, partly in sharp's threads, whose priority is not ours to lower. One is left for requests. */
const inTurn = pLimit(Math.max(1, availableParallelism() - 1));

export function searchPicture(engine: Engine, shelf: Shelf, picture: string | Buffer): Promise<Searched> {
  return inTurn(() => search(engine, shelf, picture));
}

async function search(engine: Engine, shelf: Shelf, picture: string | Buffer): Promise<Searched> {
  const { open } = await decodeImage(picture, DECODED_SIDE).catch((error: unknown) => {
    throw error instanceof FileRejection ? new Problem('file-type', `The file ${error.message}`) : error;
  });
  const found = await findPicture(engine, shelf, pixelSource(open));
  const matches = found.map(({ assetId, mediaId, atMs, score, isMirrored, inOriginal, inCopy }): FileMatch => ({
    assetId,
    mediaId,
    score,
    basis: 'picture',
    regions: { inOriginal, inCopy },
    isMirrored,
    originalStartMs: atMs ?? undefined,
  }));
  return { kind: 'picture', matches, preview: await previewOf(open()) };
}

export function previewOf(picture: Sharp | Buffer): Promise<Buffer> {
  return (Buffer.isBuffer(picture) ? sharp(picture) : picture)
    .resize(PREVIEW_SIDE, PREVIEW_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 70, effort: 0 })
    .toBuffer();
}
