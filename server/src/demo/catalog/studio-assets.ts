import { fox, frog, owl, spaceCat, tiger } from '../artwork/animals';
import { duneSea } from '../artwork/dunes';
import { amberLake, cloudForest, firstLight, northernLights } from '../artwork/highlands';
import { crystalCavern } from '../artwork/paper-cuts';
import { orrery, planetrise, ringedGiant } from '../artwork/planets';
import { harborLights, morningCommute, neonCanyon } from '../artwork/skylines';
import { alpinePass, glacierBay, redCanyon } from '../artwork/terrain';
import { longPlay } from '../artwork/tiles';
import { canalTown, midnightBlocks, winterVillage } from '../artwork/towns';
import type { Listing } from './listing';
import { STUDIO_TERMS as terms } from './terms';

export const STUDIO_ASSETS = {
  northernLights: {
    title: 'Camp Under the Aurora',
    description:
      'Green and violet curtains over a snowfield, with one lit tent. Key art from our winter expedition game, with room in the sky for a title.',
    labels: ['aurora', 'night', 'snow', 'camping', 'landscape'],
    artwork: northernLights,
    terms: terms.keyArt,
    daysAgo: 2,
  },
  fox: {
    title: 'Ember the Fox',
    description:
      'The calm, slightly smug guide of our woodland series, in her official portrait. Please keep her colors and her closed eyes.',
    labels: ['fox', 'character', 'animal', 'woodland', 'portrait'],
    artwork: fox,
    terms: terms.character,
    daysAgo: 4,
  },
  canalTown: {
    title: 'Canal Town',
    description:
      'An isometric harbor town with tiled roofs, a bell tower and a canal. Drawn on an eight by eight grid for builders and puzzle games.',
    labels: ['isometric', 'town', 'map', 'cozy', 'harbor'],
    artwork: canalTown,
    terms: terms.gameArt,
    daysAgo: 9,
  },
  ringedGiant: {
    title: 'The Ringed Giant',
    description:
      'A banded gas giant and two of its moons against a violet nebula. Made for loading screens, covers and posters.',
    labels: ['space', 'planet', 'rings', 'sci-fi', 'stars'],
    artwork: ringedGiant,
    terms: terms.keyArt,
    daysAgo: 15,
  },
  firstLight: {
    title: 'First Light',
    description:
      'Seven ridges of pine and mist, minutes after sunrise. The opening shot of our short film about a mountain post route.',
    labels: ['mountains', 'sunrise', 'mist', 'forest', 'landscape'],
    artwork: firstLight,
    terms: terms.backdrop,
    daysAgo: 22,
  },
  neonCanyon: {
    title: 'Neon Canyon',
    description: 'The last train crosses downtown in front of an enormous sun. A vertical poster in magenta and cyan.',
    labels: ['city', 'synthwave', 'neon', 'train', 'poster'],
    artwork: neonCanyon,
    terms: terms.keyArt,
    daysAgo: 31,
  },
  tiger: {
    title: 'Bengal the Tiger',
    description:
      'The unimpressed champion of our arcade roster, on a pink sunburst. Reads well from an app icon up to a billboard.',
    labels: ['tiger', 'character', 'animal', 'mascot', 'arcade'],
    artwork: tiger,
    terms: terms.character,
    daysAgo: 44,
  },
  glacierBay: {
    title: 'Glacier Bay',
    description: 'Faceted icebergs drift under a midnight sun. A low-poly seascape in lilac, rose and ice blue.',
    labels: ['low-poly', 'ice', 'ocean', 'arctic', 'landscape'],
    artwork: glacierBay,
    terms: terms.gameArt,
    daysAgo: 58,
  },
  crystalCavern: {
    title: 'Crystal Cavern',
    description: 'Three glowing clusters deep in a cave of cut paper. A treasure room, ready for a hero to walk in.',
    labels: ['cave', 'crystal', 'fantasy', 'paper-cut', 'level'],
    artwork: crystalCavern,
    terms: terms.gameArt,
    daysAgo: 73,
  },
  duneSea: {
    title: 'The Dune Sea',
    description:
      'Wind-carved dunes at dusk under a thin moon. A wide, quiet backdrop that leaves the stage to your characters.',
    labels: ['desert', 'dunes', 'dusk', 'moon', 'landscape'],
    artwork: duneSea,
    terms: terms.backdrop,
    daysAgo: 96,
  },
  spaceCat: {
    title: 'Major Whiskers',
    description: 'A ginger cat in a space helmet, ready for launch. A die-cut sticker on a transparent background.',
    labels: ['cat', 'sticker', 'space', 'character', 'cute'],
    artwork: spaceCat,
    terms: terms.sticker,
    daysAgo: 118,
  },
  harborLights: {
    title: 'Harbor Lights',
    description:
      'A full moon and a thousand windows, mirrored in the bay. An establishing shot for stories that start after dark.',
    labels: ['city', 'skyline', 'night', 'harbor', 'moon'],
    artwork: harborLights,
    terms: terms.backdrop,
    daysAgo: 135,
  },
  midnightBlocks: {
    title: 'Midnight Blocks',
    description: 'An isometric downtown with the lights left on and a glowing pool in the square.',
    labels: ['isometric', 'city', 'night', 'neon', 'map'],
    artwork: midnightBlocks,
    terms: terms.gameArt,
    daysAgo: 152,
  },
  planetrise: {
    title: 'Planetrise',
    description:
      'A small rocket has landed among red mesas, and a sea-green world fills the sky. In the manner of a paperback cover.',
    labels: ['space', 'planet', 'rocket', 'sci-fi', 'retro'],
    artwork: planetrise,
    terms: terms.keyArt,
    daysAgo: 170,
  },
  orrery: {
    title: 'Brass Orrery',
    description:
      'Five worlds circle a golden sun inside an engraved dial. Works as a level map, a card back or a watch face.',
    labels: ['space', 'orbit', 'astronomy', 'sun', 'map'],
    artwork: orrery,
    terms: terms.gameArt,
    daysAgo: 188,
  },
  morningCommute: {
    title: 'Morning Commute',
    description: 'A red suspension bridge leads into a city that is still waking up. Soft teal haze and plenty of sky.',
    labels: ['city', 'bridge', 'morning', 'skyline', 'travel'],
    artwork: morningCommute,
    terms: terms.backdrop,
    daysAgo: 204,
  },
  winterVillage: {
    title: 'Winter Village',
    description:
      'Red cabins, tall firs and a frozen pond in falling snow. The seasonal companion to our isometric towns.',
    labels: ['isometric', 'winter', 'snow', 'village', 'cozy'],
    artwork: winterVillage,
    terms: terms.gameArt,
    daysAgo: 221,
  },
  owl: {
    title: 'Professor Hoot',
    description: 'The night-shift librarian of our woodland series, on his branch before a full moon.',
    labels: ['owl', 'character', 'animal', 'woodland', 'night'],
    artwork: owl,
    terms: terms.character,
    daysAgo: 243,
  },
  alpinePass: {
    title: 'Alpine Pass',
    description: 'Two snowy summits above a forest and a cold blue lake, modeled in flat-shaded triangles.',
    labels: ['low-poly', 'mountains', 'lake', 'forest', 'landscape'],
    artwork: alpinePass,
    terms: terms.gameArt,
    daysAgo: 262,
  },
  amberLake: {
    title: 'Amber Lake',
    description: 'A lone canoe on still water at the end of an autumn day. Warm, slow and made for title screens.',
    labels: ['lake', 'autumn', 'sunset', 'canoe', 'landscape'],
    artwork: amberLake,
    terms: terms.backdrop,
    daysAgo: 281,
  },
  cloudForest: {
    title: 'Cloud Forest',
    description:
      'Ridge after ridge of green fades into fog beneath a vermilion sun. Sized for phone screens and book covers.',
    labels: ['forest', 'mist', 'mountains', 'calm', 'landscape'],
    artwork: cloudForest,
    terms: terms.backdrop,
    daysAgo: 300,
  },
  redCanyon: {
    title: 'Red Canyon',
    description: 'A turquoise river winds between sandstone walls. Offered to one licensee at a time.',
    labels: ['low-poly', 'canyon', 'river', 'desert', 'landscape'],
    artwork: redCanyon,
    terms: terms.exclusive,
    daysAgo: 142,
  },
  frog: {
    title: 'The Frog Prince',
    description:
      'A crowned frog from a series that we have not announced yet. A die-cut sticker on a transparent background.',
    labels: ['frog', 'sticker', 'character', 'crown', 'unreleased'],
    artwork: frog,
    terms: terms.exclusive,
    daysAgo: 12,
    visibility: 'Private',
  },
  longPlay: {
    title: 'Long Play',
    description:
      'Looping stripes in seventies orange on teal. A wallpaper study for a record shop level that was cut from the game.',
    labels: ['pattern', 'retro', 'seventies', 'stripes', 'geometric'],
    artwork: longPlay,
    terms: terms.gameArt,
    daysAgo: 66,
    visibility: 'Private',
  },
} satisfies Record<string, Listing>;
