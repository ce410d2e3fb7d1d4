import type { Schema } from '../../platform/api';
import type { Edit } from '../media/edited-copy';
import { ARTIST_ASSETS } from './artist-assets';
import type { Listing } from './listing';
import type { Licensor } from './story';
import { STUDIO_ASSETS } from './studio-assets';

/** Something that was published with an owner's artwork in it. */
export interface Copy {
  owner: Licensor;
  daysAgo: number;
  title: string;
  /** Under a reserved name, so that it is nobody's page. The stories' locations decide its verdict. */
  url: string;
  platforms: Schema<'FindingPlatform'>[];
  impressions: number;
  shows: Listing[];
  edit: Edit;
  isDismissed?: true;
  /** The note of an owner who marked it Authorized. */
  allowedBecause?: string;
}

export const COPIES: Copy[] = [
  {
    owner: 'studio',
    daysAgo: 96,
    title: 'Lantern Quest: launch trailer',
    url: 'https://lantern-quest.example/trailer',
    platforms: ['YOUTUBE'],
    impressions: 48_210,
    shows: [STUDIO_ASSETS.cloudForest],
    edit: { keep: 0.9, caption: 'LANTERN QUEST', band: '#1d3b33' },
  },
  {
    owner: 'studio',
    daysAgo: 41,
    title: 'The autumn update is here',
    url: 'https://lantern-quest.example/news/autumn',
    platforms: ['FACEBOOK', 'TWITTER'],
    impressions: 9_480,
    shows: [STUDIO_ASSETS.owl, STUDIO_ASSETS.amberLake],
    edit: { caption: 'Twelve new levels', band: '#7a3b12' },
  },
  {
    owner: 'studio',
    daysAgo: 27,
    title: 'This week’s scene: a breath of mountain air',
    url: 'https://apps.example/slow-mornings/stories/mountain-air',
    platforms: ['INSTAGRAM'],
    impressions: 6_935,
    shows: [STUDIO_ASSETS.alpinePass],
    edit: { keep: 0.8, caption: 'Breathe in for four', band: '#33527a' },
  },
  {
    owner: 'studio',
    daysAgo: 19,
    title: 'Star Slots: spin to win',
    url: 'https://star-slots.example/promo',
    platforms: ['TIKTOK', 'YOUTUBE'],
    impressions: 131_400,
    shows: [STUDIO_ASSETS.orrery],
    edit: { keep: 0.75, caption: '100 FREE SPINS', band: '#8c1c4b' },
  },
  {
    owner: 'studio',
    daysAgo: 16,
    title: 'My new phone wallpaper',
    url: 'https://photos.example/p/wallpaper',
    platforms: ['INSTAGRAM'],
    impressions: 84,
    shows: [STUDIO_ASSETS.glacierBay],
    edit: { keep: 0.8 },
    isDismissed: true,
  },
  {
    owner: 'studio',
    daysAgo: 12,
    title: 'Night Shift Tycoon: wishlist it now',
    url: 'https://night-shift.example/wishlist',
    platforms: ['TWITTER'],
    impressions: 3_120,
    shows: [STUDIO_ASSETS.midnightBlocks],
    edit: { keep: 0.85, caption: 'Coming this spring', band: '#141a3a' },
  },
  {
    owner: 'studio',
    daysAgo: 7,
    title: 'Five lessons in leadership from a small town',
    url: 'https://careers.example/posts/five-lessons',
    platforms: ['LINKEDIN'],
    impressions: 2_260,
    shows: [STUDIO_ASSETS.canalTown],
    edit: { keep: 0.7 },
  },
  {
    owner: 'studio',
    daysAgo: 4,
    title: 'Synthwave for night drives, 3 hours',
    url: 'https://video.example/watch/night-drives',
    platforms: ['YOUTUBE'],
    impressions: 212_750,
    shows: [STUDIO_ASSETS.neonCanyon],
    edit: { keep: 0.8, isMirrored: true, caption: 'NIGHT DRIVES', band: '#2a0f45' },
  },
  {
    owner: 'studio',
    daysAgo: 1,
    title: 'Lantern Quest: store page',
    url: 'https://games.example/lantern-quest',
    platforms: ['OTHER'],
    impressions: 640,
    shows: [STUDIO_ASSETS.amberLake],
    edit: { keep: 0.85 },
  },
  {
    owner: 'artist',
    daysAgo: 48,
    title: 'This week’s scene: the keeper’s light',
    url: 'https://apps.example/slow-mornings/stories/keepers-light',
    platforms: ['INSTAGRAM', 'FACEBOOK'],
    impressions: 7_410,
    shows: [ARTIST_ASSETS.lastLighthouse],
    edit: { keep: 0.9, caption: 'Slow Mornings', band: '#23405c' },
  },
  {
    owner: 'artist',
    daysAgo: 22,
    title: 'Our summer reading challenge',
    url: 'https://library.example/summer-reading',
    platforms: ['FACEBOOK'],
    impressions: 1_150,
    shows: [ARTIST_ASSETS.lemonGrove],
    edit: { keep: 0.8, caption: 'Read all summer', band: '#2f5d3a' },
    allowedBecause: 'The library asked by mail, and I said yes.',
  },
  {
    owner: 'artist',
    daysAgo: 5,
    title: 'Coastal wall art, half price today',
    url: 'https://clips.example/wall-art-deals/coastal',
    platforms: ['TIKTOK'],
    impressions: 58_300,
    shows: [ARTIST_ASSETS.lastLighthouse],
    edit: { keep: 0.75, isMirrored: true, caption: '50% OFF PRINTS', band: '#b3261e' },
  },
];
