import { ARTIST_ASSETS as artist } from './artist-assets';
import type { Listing } from './listing';
import type { Licensor } from './story';
import { STUDIO_ASSETS as studio } from './studio-assets';

interface DemoProperty {
  owner: Licensor;
  name: string;
  description: string;
  assets: Listing[];
}

export const PROPERTIES: DemoProperty[] = [
  {
    owner: 'studio',
    name: 'Woodland Friends',
    description: 'The cast of our animated series, each in an official portrait.',
    assets: [studio.fox, studio.owl, studio.frog, studio.tiger],
  },
  {
    owner: 'studio',
    name: 'Far Orbit',
    description: 'Planets, instruments and one brave cat from our space adventure.',
    assets: [studio.ringedGiant, studio.planetrise, studio.orrery, studio.spaceCat],
  },
  {
    owner: 'studio',
    name: 'The Long Trail',
    description: 'Key art and backdrops from our expedition games, from the rain forest to the ice.',
    assets: [
      studio.northernLights,
      studio.firstLight,
      studio.glacierBay,
      studio.alpinePass,
      studio.amberLake,
      studio.cloudForest,
    ],
  },
  {
    owner: 'artist',
    name: 'Salt and Tide',
    description: 'Prints about the sea and those who cross it.',
    assets: [artist.deepDive, artist.fairWind, artist.whirlpool, artist.lastLighthouse],
  },
];
