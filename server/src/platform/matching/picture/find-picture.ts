import { byId } from '../../collections';
import { type Engine, LEADS, type Shelf, type Shelved } from '../engine';
import { MATCH } from '../fingerprint';
import type { Likeness } from './confirm';
import type { Copy } from './copy';
import type { PixelSource } from './decode';
import { SIDE, WHOLE } from './pixels';
import type { Lead } from './picture-index';

const BY_FEATURES = { limit: 12, perFile: 3 };
const BY_FRAME = { limit: 4, perFile: 2 };
const CLOSER_SIDE = 640;
const CLOSER_FEATURES = 1400;

export type FoundPicture = Likeness & Pick<Shelved, 'assetId' | 'mediaId' | 'atMs'>;

/** How like a copy each of the likeliest pictures is, the best first. It looks harder only while nothing matches. */
export async function findPicture(engine: Engine, shelf: Shelf, source: PixelSource): Promise<FoundPicture[]> {
  const { work, index } = engine;
  const found: FoundPicture[] = [];
  async function isAmong(copy: Copy, leads: Lead[], most: Parameters<Shelf>[1]): Promise<boolean> {
    found.push(...(await compareWith(engine, copy, await shelf(leads, most))));
    return found.some(({ score }) => score >= MATCH);
  }
  const byFeatures = async (copy: Copy): Promise<boolean> =>
    isAmong(copy, await index('picturesByFeatures', copy.views, LEADS), BY_FEATURES);
  async function byFrame(copy: Copy): Promise<boolean> {
    const hashes = copy.frames.map(({ hash }) => hash);
    return isAmong(copy, await index('picturesByFrames', hashes, LEADS), BY_FRAME);
  }

  const copy = await work('describeCopy', await source());
  if (copy && !(await byFeatures(copy)) && !(await byFrame(copy))) {
    // The original may be a small part of it, such as a picture on a page.
    const part = copy.content ?? WHOLE;
    const side = Math.max(part.width, part.height) < SIDE / CLOSER_SIDE ? SIDE : CLOSER_SIDE;
    const closer = await work('describeCopy', await source(part, side), CLOSER_FEATURES);
    if (closer) await byFeatures(closer);
  }
  return found.sort((a, b) => b.score - a.score);
}

export async function compareWith({ work }: Engine, copy: Copy, leads: (Lead & Shelved)[]): Promise<FoundPicture[]> {
  if (leads.length === 0) return [];
  const shelved = byId(leads);
  return (await work('confirmPicture', copy, leads)).flatMap((likeness) => {
    const lead = shelved.get(likeness.id);
    return lead ? { ...likeness, assetId: lead.assetId, mediaId: lead.mediaId, atMs: lead.atMs } : [];
  });
}
