import { FfmpegFailure } from '../adapters/ffmpeg';
import { handlers } from '../handlers';
import { jobs } from '../jobs';
import type { Schema } from '../platform/api';
import { assetIdOf, slugOf } from './catalog/listing';
import type { Licensor } from './catalog/story';
import { ARTIST_TERMS, STUDIO_TERMS } from './catalog/terms';
import { gemModel, gemPicture } from './media/gem';
import { hillsFilm } from './media/hills';
import { musicBoxWaltz } from './media/music-box';
import { tideChart, tideTables } from './media/tides';
import { actAs } from './open-accounts';
import { type Stage, upload } from './requests';
import type { Moment } from './timeline';

interface MediaListing {
  owner: Licensor;
  daysAgo: number;
  asset: Schema<'AssetInput'> & { title: string };
  extension: string;
  /** Nothing, where this machine cannot make it. */
  make(stage: Stage): Promise<Buffer | undefined> | Buffer;
  cover?(): Promise<Buffer>;
}

const LISTINGS: MediaListing[] = [
  {
    owner: 'artist',
    daysAgo: 9,
    asset: {
      type: 'Audio',
      title: 'Music Box Waltz',
      description: 'Eight bars for a wind-up music box, for a title screen or a quiet ending.',
      labels: ['music', 'waltz', 'lullaby'],
      terms: { useCases: ['Games', 'Apps', 'Film & Video', 'Music'], revenue: 15 },
    },
    extension: 'wav',
    make: musicBoxWaltz,
  },
  {
    owner: 'studio',
    daysAgo: 14,
    asset: {
      type: 'Video',
      title: 'Rolling Hills',
      description: 'The camera glides along six ridges as the sun goes down.',
      labels: ['hills', 'motion', 'backdrop'],
      terms: STUDIO_TERMS.backdrop,
    },
    extension: 'mp4',
    async make(stage) {
      try {
        return stage.ffmpeg && (await hillsFilm(stage, stage.ffmpeg));
      } catch (error) {
        // Some builds of ffmpeg cannot write H.264.
        if (error instanceof FfmpegFailure) return undefined;
        throw error;
      }
    },
  },
  {
    owner: 'studio',
    daysAgo: 25,
    asset: {
      type: 'Model',
      title: 'Rose Gem',
      description: 'A cut gem of 51 faces, light enough to scatter by the hundred.',
      labels: ['gem', 'low-poly', 'pickup'],
      terms: STUDIO_TERMS.gameArt,
      watermark: true,
    },
    extension: 'obj',
    make: gemModel,
    cover: gemPicture,
  },
  {
    owner: 'artist',
    daysAgo: 33,
    asset: {
      type: 'Dataset',
      title: 'A Year of Tides',
      description: 'Simulated hourly sea levels with spring and neap tides, as twelve CSV files.',
      labels: ['tides', 'csv', 'simulation'],
      terms: ARTIST_TERMS.open,
    },
    extension: 'zip',
    make: tideTables,
    cover: tideChart,
  },
];

/** The assets that are not pictures. */
export const publishMedia: Moment[] = LISTINGS.map((listing) => ({
  daysAgo: listing.daysAgo,
  async play(stage): Promise<void> {
    const { owner, asset, extension } = listing;
    const [source, cover] = [await listing.make(stage), await listing.cover?.()];
    if (!source) return;
    const request = await actAs(stage, owner);
    const newMedia: Schema<'NewMedia'>[] = [{ path: await upload(request, `${slugOf(asset)}.${extension}`, source) }];
    if (cover) newMedia.push({ type: 'Preview', path: await upload(request, 'cover.jpg', cover) });
    const body = { ...asset, id: assetIdOf(asset), visibility: 'Public' as const, newMedia };
    await handlers.setAsset({ ...request, body });
    await jobs['assets.process_slow'].run(stage, { assetId: body.id });
  },
}));
