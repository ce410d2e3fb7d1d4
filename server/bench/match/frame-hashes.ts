// The baseline for video: the perceptual hash of two frames a second.
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import { nearestByHash, perceptualHash } from './perceptual-hash';
import { ffmpeg } from './recording-edits';

const FEWEST_VOTES = 3;

export async function frameHashes(path: string, scratch: string): Promise<boolean[][]> {
  const folder = await mkdtemp(join(scratch, 'frames-'));
  await ffmpeg('-i', path, '-vf', 'fps=2,scale=64:64:flags=area', join(folder, '%d.png'));
  const hashes = await pMap(await readdir(folder), (name) => perceptualHash(join(folder, name)), { concurrency: 2 });
  await rm(folder, { recursive: true });
  return hashes;
}

/** Each of the copy's frames votes for the video that has the nearest one. */
export function nearestByFrames<Key>(hashes: boolean[][], known: Map<Key, boolean[][]>): Key | undefined {
  const frames = new Map([...known].flatMap(([key, own]) => own.map((hash) => [{ key }, hash] as const)));
  const votes = hashes.map((hash) => nearestByHash(hash, frames)?.key);
  const ranked = [...known.keys()].map((key) => ({ key, count: votes.filter((vote) => vote === key).length }));
  return ranked.filter(({ count }) => count >= FEWEST_VOTES).sort((a, b) => b.count - a.count)[0]?.key;
}
