import { panda } from '../artwork/animals';
import { fernCyanotype, lemonGrove, nightMeadow, stillLife } from '../artwork/botanicals';
import { balloonFestival } from '../artwork/dunes';
import { emberCurrent, tradeWinds, whirlpool } from '../artwork/flow-fields';
import { deepDive, lunaMoth } from '../artwork/paper-cuts';
import { courtyard, primarySchool } from '../artwork/tiles';
import { fairWind, koiPond, lastLighthouse } from '../artwork/waters';
import type { Listing } from './listing';
import { ARTIST_TERMS as terms } from './terms';

export const ARTIST_ASSETS = {
  koiPond: {
    title: 'Koi Pond',
    description: 'Three koi circle between lily pads and lotus flowers, seen from the footbridge above.',
    labels: ['koi', 'fish', 'pond', 'lotus', 'calm'],
    artwork: koiPond,
    terms: terms.print,
    daysAgo: 3,
  },
  balloonFestival: {
    title: 'Balloon Festival',
    description: 'Five striped balloons climb over the hills on a windless morning.',
    labels: ['balloons', 'sky', 'travel', 'morning', 'poster'],
    artwork: balloonFestival,
    terms: terms.editorial,
    daysAgo: 6,
  },
  courtyard: {
    title: 'Courtyard Tiles',
    description: 'Leaves, arches and blossoms in terracotta and sage, laid like the floor of a shaded patio.',
    labels: ['pattern', 'tiles', 'geometric', 'terracotta', 'decor'],
    artwork: courtyard,
    terms: terms.pattern,
    daysAgo: 11,
  },
  deepDive: {
    title: 'Deep Dive',
    description: 'A whale glides through eight layers of cut-paper ocean with a school of orange fish for company.',
    labels: ['whale', 'ocean', 'paper-cut', 'animal', 'children'],
    artwork: deepDive,
    terms: terms.editorial,
    daysAgo: 18,
  },
  lunaMoth: {
    title: 'Luna Moth',
    description: 'A pale green moth with gilded edges, beneath the phases of the moon.',
    labels: ['moth', 'moon', 'night', 'botanical', 'tarot'],
    artwork: lunaMoth,
    terms: terms.print,
    daysAgo: 26,
  },
  fairWind: {
    title: 'Fair Wind',
    description: 'A small boat, a red sun and a long rolling swell, in the flat inks of a woodblock print.',
    labels: ['waves', 'sailing', 'ocean', 'sun', 'print'],
    artwork: fairWind,
    terms: terms.print,
    daysAgo: 37,
  },
  lemonGrove: {
    title: 'Lemon Grove',
    description: 'Ripe lemons and their blossom, tossed over blush pink. Cheerful on packaging, fabric and stationery.',
    labels: ['lemon', 'pattern', 'fruit', 'summer', 'botanical'],
    artwork: lemonGrove,
    terms: terms.pattern,
    daysAgo: 50,
  },
  whirlpool: {
    title: 'Whirlpool',
    description: 'Hundreds of blue strokes, and a few gold ones, spiral inward without ever touching.',
    labels: ['abstract', 'generative', 'spiral', 'blue', 'water'],
    artwork: whirlpool,
    terms: terms.open,
    daysAgo: 64,
  },
  stillLife: {
    title: 'Still Life with Clementine',
    description: 'Laurel branches in a striped vase, an arch of afternoon light and one piece of fruit.',
    labels: ['botanical', 'vase', 'leaves', 'interior', 'print'],
    artwork: stillLife,
    terms: terms.print,
    daysAgo: 82,
  },
  primarySchool: {
    title: 'Primary School',
    description: 'Circles, wedges and stripes in red, yellow and blue. A poster in the Bauhaus tradition.',
    labels: ['bauhaus', 'geometric', 'poster', 'abstract', 'bold'],
    artwork: primarySchool,
    terms: terms.pattern,
    daysAgo: 104,
  },
  nightMeadow: {
    title: 'Night Meadow',
    description: 'Poppies and daisies stay up late with the fireflies.',
    labels: ['flowers', 'meadow', 'night', 'fireflies', 'botanical'],
    artwork: nightMeadow,
    terms: terms.editorial,
    daysAgo: 127,
  },
  emberCurrent: {
    title: 'Ember Current',
    description: 'Strokes of heat rise from gold through crimson to violet. Offered to one licensee at a time.',
    labels: ['abstract', 'generative', 'fire', 'flow', 'warm'],
    artwork: emberCurrent,
    terms: terms.exclusive,
    daysAgo: 160,
  },
  panda: {
    title: 'Dumpling the Panda',
    description:
      'A round and hopeful panda who has just heard the snack drawer open. A die-cut sticker on a transparent background.',
    labels: ['panda', 'sticker', 'animal', 'cute', 'character'],
    artwork: panda,
    terms: terms.sticker,
    daysAgo: 196,
  },
  tradeWinds: {
    title: 'Trade Winds',
    description: 'Ribbons of navy, coral and saffron follow the same breeze across cream paper.',
    labels: ['abstract', 'generative', 'ribbons', 'flow', 'colorful'],
    artwork: tradeWinds,
    terms: terms.open,
    daysAgo: 232,
  },
  lastLighthouse: {
    title: 'The Last Lighthouse',
    description: 'A striped tower sweeps its beam over a violet sea as the first stars come out.',
    labels: ['lighthouse', 'ocean', 'dusk', 'waves', 'poster'],
    artwork: lastLighthouse,
    terms: terms.editorial,
    daysAgo: 270,
  },
  fernCyanotype: {
    title: 'Fern Cyanotype',
    description:
      'Three fronds in white on Prussian blue, after the sun prints of early botanists. Held back for a gallery edition.',
    labels: ['fern', 'botanical', 'blue', 'cyanotype', 'print'],
    artwork: fernCyanotype,
    terms: terms.print,
    daysAgo: 29,
    visibility: 'Private',
  },
} satisfies Record<string, Listing>;
