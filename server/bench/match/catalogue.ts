import { basename } from 'node:path';
import type { Licet } from '@licet/sdk';
import pMap from 'p-map';
import sharp from 'sharp';
import { newId } from '../../src/platform/ids';
import type { Medium } from './media';
import type { Outcome } from './recall';
import { toAssetFile } from './recording-edits';

const TYPES = { image: 'Image', audio: 'Audio', video: 'Video' } as const;
const ASSET_PICTURES = ['jpg', 'png', 'gif', 'webp', 'tif'];

export interface EditedCopy {
  source: Medium;
  edit: string;
  path: string;
  /** Where in a recording it was cut from. */
  startSeconds?: number;
}

/** Publishes the registered media, and answers each one's asset. */
export async function publishAll(licet: Licet, media: Medium[], scratch: string): Promise<Map<Medium, string>> {
  async function upload({ path, kind, extension }: Medium): Promise<{ path: string }> {
    if (kind !== 'image') return licet.files.upload(await toAssetFile(path, scratch));
    if (ASSET_PICTURES.includes(extension)) return licet.files.upload(path, { filename: `picture.${extension}` });
    const converted = `${scratch}/${newId()}.png`;
    await sharp(path, { autoOrient: true }).toFile(converted);
    return licet.files.upload(converted);
  }
  async function publish(medium: Medium): Promise<[Medium, string]> {
    const { id } = await licet.assets.set({
      type: TYPES[medium.kind],
      title: `File ${basename(medium.path).slice(0, 40)}`,
      newMedia: [{ path: (await upload(medium)).path }],
      terms: { useCases: ['Games'] },
    });
    await licet.assets.waitUntilPublished(id);
    return [medium, id];
  }
  const registered = media.filter(({ isRegistered }) => isRegistered);
  return new Map(await pMap(registered, publish, { concurrency: 6 }));
}

/** The time is that of `POST /assets/match` alone, without the upload. */
export async function searchFor(
  licet: Licet,
  assetIds: Map<Medium, string>,
  { source, edit, path, startSeconds = 0 }: EditedCopy,
): Promise<{ outcome: Outcome; ms: number }> {
  const upload = await licet.files.upload(path);
  const start = performance.now();
  const matches = await licet.assets.match({ path: upload.path });
  const ms = performance.now() - start;
  const own = assetIds.get(source);
  const isFirst = own !== undefined && matches[0]?.asset.id === own;
  const offset = (matches[0]?.original.startSeconds ?? NaN) - (matches[0]?.copy.startSeconds ?? NaN);
  const outcome = {
    kind: source.kind,
    edit,
    isRegistered: source.isRegistered,
    isFirst,
    isMatch: isFirst && matches[0]?.verdict === 'match',
    secondsOff: isFirst ? Math.abs(offset - startSeconds) : NaN,
    isFalseMatch: matches.some(({ asset, verdict }) => asset.id !== own && verdict === 'match'),
  };
  return { outcome, ms };
}
