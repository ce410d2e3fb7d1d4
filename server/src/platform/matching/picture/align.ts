// Finds where an original lies in a copy, from the features that they share.
import { countBits } from '../bits';
import { CODE_WORDS, signatureDistance } from './codes';
import { spotOf, type View } from './copy';
import type { Spot } from './features';
import type { Lookup } from './original';
import { apply, type Point, rotationOf, scaleOf, type Transform } from './transform';

/** Of a code's 120 bits, and of its key's 24. */
const FARTHEST_CODE = 34;
const FARTHEST_KEY = 9;
const SEEDS = 40;
const TOLERANCE_PIXELS = 3;
const TOLERANCE_SCALE = 1.45;
const TOLERANCE_TURNS = 0.08;
/** From this many pairs a stretch or a shear can be told from noise. */
const PAIRS_FOR_AFFINE = 10;

interface Pair {
  from: Spot;
  to: Spot;
  distance: number;
}

export interface Alignment {
  /** From the original to the view. */
  transform: Transform;
  /** At how many places features bear it out. */
  places: number;
}

/** A single pair gives a rough position, size and rotation. Each of the closest is tried, and refined on the others. */
export function align(original: Lookup, view: View): Alignment | undefined {
  const pairs = pairUp(original, view);
  let best: { transform: Transform; agreeing: Pair[] } | undefined;
  for (const seed of pairs.slice(0, SEEDS)) {
    if (best?.agreeing.includes(seed)) continue;
    const grown = growFrom(seed, pairs);
    if (grown && grown.agreeing.length > (best?.agreeing.length ?? 0)) best = grown;
  }
  if (!best) return undefined;
  // One blob can give features in two directions and at two sizes.
  const places = new Set(best.agreeing.map(({ to }) => `${Math.round(to.x / 6)} ${Math.round(to.y / 6)}`)).size;
  return { transform: best.transform, places };
}

function pairUp({ words, spots }: Lookup, view: View): Pair[] {
  const theirs = view.words;
  const pairs: Pair[] = [];
  for (const [index, from] of spots.entries()) {
    const at = CODE_WORDS * index;
    const key = words[at] ?? 0;
    let distance = FARTHEST_CODE + 1;
    let nearest = -1;
    for (let theirAt = 0; theirAt < theirs.length; theirAt += CODE_WORDS) {
      const inKey = countBits(key ^ (theirs[theirAt] ?? 0));
      if (inKey > FARTHEST_KEY) continue;
      const inAll = inKey + signatureDistance(words, at, theirs, theirAt);
      if (inAll >= distance) continue;
      distance = inAll;
      nearest = theirAt / CODE_WORDS;
    }
    if (nearest >= 0) pairs.push({ from, to: spotOf(view, nearest), distance });
  }
  return pairs.sort((a, b) => a.distance - b.distance);
}

function growFrom(seed: Pair, pairs: Pair[]): { transform: Transform; agreeing: Pair[] } | undefined {
  const { from, to } = seed;
  const angle = 2 * Math.PI * (to.turn - from.turn);
  const [cos, sin] = [(to.sigma / from.sigma) * Math.cos(angle), (to.sigma / from.sigma) * Math.sin(angle)];
  let transform: Transform | undefined = through([cos, -sin, sin, cos], from, to);
  // The seed's errors grow with the distance from it.
  let agreeing = agreeingWith(transform, pairs, (pair) => 0.15 * distanceBetween(pair.to, to));
  for (const slack of [6, 2, 0, 0]) {
    transform = fit(agreeing);
    if (!transform) return undefined;
    agreeing = agreeingWith(transform, pairs, () => slack);
  }
  return { transform, agreeing };
}

const distanceBetween = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

function through([a, b, d, e]: [number, number, number, number], from: Point, to: Point): Transform {
  return [a, b, to.x - a * from.x - b * from.y, d, e, to.y - d * from.x - e * from.y];
}

function agreeingWith(transform: Transform, pairs: Pair[], slackOf: (pair: Pair) => number): Pair[] {
  const scale = scaleOf(transform);
  const rotation = rotationOf(transform);
  return pairs.filter((pair) => {
    const { from, to } = pair;
    const misfit = to.sigma / (scale * from.sigma);
    const twist = to.turn - from.turn - rotation;
    if (Math.max(misfit, 1 / misfit) > TOLERANCE_SCALE) return false;
    if (Math.abs(twist - Math.round(twist)) > TOLERANCE_TURNS) return false;
    return distanceBetween(apply(transform, from), to) < TOLERANCE_PIXELS + 0.3 * to.sigma + slackOf(pair);
  });
}

/** Least squares, trusting small features more, because they are placed more exactly. */
function fit(pairs: Pair[]): Transform | undefined {
  if (pairs.length < 2) return undefined;
  const sum = (term: (pair: Pair) => number): number =>
    pairs.reduce((total, pair) => total + term(pair) / (1 + pair.to.sigma), 0);
  const weight = sum(() => 1);
  const centreOf = (side: 'from' | 'to'): Point => ({
    x: sum((pair) => pair[side].x) / weight,
    y: sum((pair) => pair[side].y) / weight,
  });
  const centres = { from: centreOf('from'), to: centreOf('to') };
  /** How an axis of one side varies with the original's x and y. */
  const momentsOf = (side: 'from' | 'to', axis: keyof Point): Point => {
    const offset = (pair: Pair): number => pair[side][axis] - centres[side][axis];
    return {
      x: sum((pair) => offset(pair) * (pair.from.x - centres.from.x)),
      y: sum((pair) => offset(pair) * (pair.from.y - centres.from.y)),
    };
  };
  const [x, y, u, v] = [momentsOf('from', 'x'), momentsOf('from', 'y'), momentsOf('to', 'x'), momentsOf('to', 'y')];
  const extent = x.x + y.y;
  if (extent < 1) return undefined;

  const area = x.x * y.y - x.y ** 2;
  const isInLine = area < 0.02 * extent ** 2;
  if (pairs.length < PAIRS_FOR_AFFINE || isInLine) {
    const [cos, sin] = [(u.x + v.y) / extent, (v.x - u.y) / extent];
    return through([cos, -sin, sin, cos], centres.from, centres.to);
  }
  const solve = (to: Point): [number, number] => [(to.x * y.y - to.y * x.y) / area, (to.y * x.x - to.x * x.y) / area];
  return through([...solve(u), ...solve(v)], centres.from, centres.to);
}
