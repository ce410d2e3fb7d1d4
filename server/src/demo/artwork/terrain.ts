import { LANDSCAPE, PANORAMA, type Artwork, type Canvas, type Point } from './canvas';
import { mix, ramp } from './color';
import { times } from './random';
import { birds, cloud, stars } from './scenery';

interface Land {
  /** Height from 0 (water) to about 1, for `across` from -1 to 1 and `depth` from 0 (far) to 1 (near). */
  elevation: (across: number, depth: number) => number;
  horizon: number;
  relief: number;
  water: string[];
  /** From the shore to the summits. */
  ground: string[];
  light: string;
  shadow: string;
  haze: string;
  trees?: string;
}

interface Vertex {
  across: number;
  depth: number;
  height: number;
  point: Point;
}

const COLUMNS = 34;
const ROWS = 20;
// High ground is drawn further up the page, so the mesh runs on past the bottom edge.
const ROWS_PAST_EDGE = 7;

function lowPoly(canvas: Canvas, land: Land): void {
  const { random } = canvas;
  const vertex = (column: number, row: number): Vertex => {
    const across = ((column + random.noise(column * 7, row * 7) * 0.4) / COLUMNS) * 2 - 1;
    const depth = (row + random.noise(row * 5, column * 5) * 0.35 * Math.sign(row)) / ROWS;
    const height = Math.max(0, land.elevation(across, depth));
    const x = canvas.width * (0.5 + across * (0.54 + depth * 0.3));
    const y = land.horizon + depth * (0.6 + depth * 0.5) * (canvas.height - land.horizon) - height * land.relief;
    return { across, depth, height, point: [x, y] };
  };
  const triangle = (a: Vertex, b: Vertex, c: Vertex): void => {
    const height = (a.height + b.height + c.height) / 3;
    const area = (b.across - a.across) * (c.depth - a.depth) - (c.across - a.across) * (b.depth - a.depth);
    const slope = ((b.height - a.height) * (c.depth - a.depth) - (c.height - a.height) * (b.depth - a.depth)) / area;
    const facing = Math.tanh(slope * 0.55) + random.between(-0.1, 0.1);
    const base = height === 0 ? ramp(land.water, a.depth + random.between(-0.07, 0.07)) : ramp(land.ground, height);
    const lit = facing > 0 ? mix(base, land.light, facing * 0.38) : mix(base, land.shadow, -facing * 0.55);
    canvas.facet([a.point, b.point, c.point], mix(lit, land.haze, Math.max(0, 1 - a.depth) ** 3 * 0.45));
  };

  for (const row of times(ROWS + ROWS_PAST_EDGE)) {
    for (const column of times(COLUMNS)) {
      const [corner, opposite] = [vertex(column, row), vertex(column + 1, row + 1)];
      triangle(corner, vertex(column + 1, row), opposite);
      triangle(corner, opposite, vertex(column, row + 1));
    }
    for (const { height, depth, point } of times(COLUMNS).map((column) => vertex(column, row))) {
      if (!land.trees || height < 0.04 || height > 0.3 || random.chance(0.45)) continue;
      const [x, y] = point;
      const size = (7 + depth * 17) * random.between(0.8, 1.2);
      canvas.facet(
        [
          [x, y - size * 3],
          [x - size, y],
          [x, y + size * 0.3],
        ],
        mix(land.trees, land.light, 0.18),
      );
      canvas.facet(
        [
          [x, y - size * 3],
          [x + size, y],
          [x, y + size * 0.3],
        ],
        mix(land.trees, land.shadow, 0.4),
      );
    }
  }
}

function peak(across: number, depth: number, radius: number): number {
  return Math.max(0, 1 - Math.hypot(across, depth * 1.5) / radius) ** 1.3;
}

export const alpinePass: Artwork = {
  size: LANDSCAPE,
  seed: 5,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 560, ['#3f8fd8', '#9fd4f0', '#eaf7f4']));
    cloud(canvas, 1130, 190, 1.2, '#ffffffdd');
    cloud(canvas, 170, 270, 0.8, '#ffffffbb');
    lowPoly(canvas, {
      elevation: (across, depth) =>
        peak(across + 0.25, depth - 0.15, 0.75) * 1.1 +
        peak(across - 0.6, depth - 0.25, 0.6) * 0.8 +
        peak(across + 0.75, depth - 0.8, 0.6) * 0.35 +
        peak(across - 0.75, depth - 0.95, 0.5) * 0.3 +
        canvas.random.noise(across * 6, depth * 6) * 0.055 -
        0.04,
      horizon: 520,
      relief: 480,
      water: ['#9fe6e0', '#3cb8cc', '#1878a8'],
      ground: ['#a8cc6a', '#4f9a58', '#7d8494', '#c9d2e2', '#ffffff', '#ffffff'],
      light: '#fff8dc',
      shadow: '#27407c',
      haze: '#cfe9f5',
      trees: '#1f6b4c',
    });
  },
};

export const redCanyon: Artwork = {
  size: PANORAMA,
  seed: 8,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 420, ['#58b3b8', '#c9e2c4', '#ffe7b0']));
    canvas.circle(700, 260, 90, '#fffbe6');
    birds(canvas, [820, 150], 4, '#8a3c34');
    lowPoly(canvas, {
      elevation: (across, depth) =>
        Math.min(0.9, Math.abs(across - Math.sin(depth * 7) * 0.13) * 1.9 - 0.17) *
        (0.85 + canvas.random.noise(across * 4, depth * 4) * 0.25),
      horizon: 400,
      relief: 270,
      water: ['#bdf0dc', '#2fb0b0', '#12808f'],
      ground: ['#f5cf8e', '#d9683c', '#b8452f', '#e88a4a', '#f5b56a'],
      light: '#ffe9b0',
      shadow: '#4a1c40',
      haze: '#ffdcb0',
    });
  },
};

export const glacierBay: Artwork = {
  size: LANDSCAPE,
  seed: 16,
  paint: (canvas) => {
    canvas.background(canvas.vertical(0, 560, ['#37307c', '#a070c0', '#ffc4c8']));
    stars(canvas, 90, 330);
    canvas.glow(300, 420, 330, '#fff0dc', 0.8);
    canvas.circle(300, 420, 64, '#fff6e8');
    lowPoly(canvas, {
      elevation: (across, depth) =>
        (peak(across - 0.28, depth - 0.4, 0.46) +
          peak(across + 0.42, depth - 0.68, 0.22) * 0.4 +
          peak(across + 0.8, depth - 0.12, 0.25) * 0.3) *
        (1 + canvas.random.noise(across * 8, depth * 8) * 0.3),
      horizon: 550,
      relief: 520,
      water: ['#d8a0d0', '#5a58b0', '#1c2468'],
      ground: ['#9fe0f0', '#e4f4ff', '#ffffff'],
      light: '#ffd4d0',
      shadow: '#3a4cb8',
      haze: '#ffd0d8',
    });
  },
};
