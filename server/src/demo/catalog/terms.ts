import type { Schema } from '../../platform/api';

type Terms = Schema<'AssetTermsInput'>;

const appStores: Schema<'Coverage'> = { name: 'App Stores', criteria: 'All' };
const gaming: Schema<'Coverage'> = { name: 'Gaming', criteria: 'All' };
const social: Schema<'Coverage'> = { name: 'Social Media', criteria: 'All' };
const streaming: Schema<'Coverage'> = { name: 'Streaming Video', criteria: 'All' };

// Every set allows Games, so that a newcomer's first project can take any asset.

export const STUDIO_TERMS = {
  keyArt: {
    useCases: ['Games', 'Film & Video', 'Publishing', 'Advertising', 'Wallpapers'],
    revenue: 20,
    platforms: [appStores, gaming, streaming],
    credit: 'Artwork by Northlight Studio',
  },
  character: {
    useCases: ['Games', 'Apps', 'Film & Video', 'Merchandise', 'Virtual Worlds'],
    revenue: 25,
    platforms: [appStores, { name: 'Gaming', criteria: 'Includes', values: ['PC', 'Console', 'Browser'] }, streaming],
    credit: 'Characters © Northlight Studio',
  },
  gameArt: { useCases: ['Games', 'Apps', 'Virtual Worlds'], revenue: 15, platforms: [appStores, gaming] },
  backdrop: {
    useCases: ['Games', 'Apps', 'Film & Video', 'Music', 'Wallpapers'],
    revenue: 15,
    credit: 'Backgrounds by Northlight Studio',
  },
  sticker: {
    useCases: ['Games', 'Apps', 'Film & Video', 'Stickers', 'Social Media', 'Merchandise'],
    revenue: 20,
    platforms: [appStores, gaming, social, streaming],
  },
  exclusive: {
    useCases: ['Games', 'Film & Video', 'Advertising'],
    revenue: 35,
    exclusivity: 'Exclusive',
    credit: 'Artwork by Northlight Studio',
  },
} satisfies Record<string, Terms>;

export const ARTIST_TERMS = {
  print: {
    useCases: ['Games', 'Publishing', 'Merchandise', 'Wallpapers'],
    revenue: 30,
    credit: 'Illustration by Paper Heron',
  },
  editorial: {
    useCases: ['Games', 'Apps', 'Publishing', 'Advertising', 'Social Media'],
    revenue: 20,
    credit: 'Illustration by Paper Heron',
  },
  pattern: {
    useCases: ['Games', 'Apps', 'Merchandise', 'Advertising', 'Wallpapers'],
    revenue: 12.5,
    platforms: [appStores, gaming, social],
  },
  open: { useCases: ['Games', 'Apps', 'Film & Video', 'Music', 'Wallpapers', 'AI Training'], revenue: 10 },
  sticker: {
    useCases: ['Games', 'Apps', 'Publishing', 'Stickers', 'Social Media'],
    revenue: 25,
    platforms: [appStores, { name: 'Gaming', criteria: 'Excludes', values: ['Casino'] }, social],
    credit: 'Dumpling by Paper Heron',
  },
  exclusive: {
    useCases: ['Games', 'Music', 'Publishing'],
    revenue: 40,
    exclusivity: 'Exclusive',
    credit: 'Cover art by Paper Heron',
  },
} satisfies Record<string, Terms>;
