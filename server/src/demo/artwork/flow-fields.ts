import { LANDSCAPE, PORTRAIT, SQUARE, line, type Artwork, type Canvas, type Point } from './canvas';
import { ramp } from './color';
import { times } from './random';

interface Flow {
  angle: (x: number, y: number) => number;
  color: (x: number, y: number) => string;
  /** Stroke widths, widest first, so that thin strokes fill the gaps that are left. */
  widths: number[];
  steps: number;
  margin: number;
}

const CELL = 3;
const STEP = 7;

/** Follows a field of directions with strokes that stop before they touch. */
function flow(canvas: Canvas, { angle, color, widths, steps, margin }: Flow): void {
  const { random, width, height } = canvas;
  const columns = Math.ceil(width / CELL);
  const taken = new Uint8Array(columns * Math.ceil(height / CELL));
  const cell = (x: number, y: number): number => Math.floor(y / CELL) * columns + Math.floor(x / CELL);

  for (const thickness of widths) {
    const reach = thickness / 2 + 2;
    const around = times(8).map((n): Point => [
      Math.cos((n * Math.PI) / 4) * reach,
      Math.sin((n * Math.PI) / 4) * reach,
    ]);
    const isFree = (x: number, y: number): boolean =>
      Math.min(x, y, width - x, height - y) > margin + reach &&
      !taken[cell(x, y)] &&
      around.every(([dx, dy]) => !taken[cell(x + dx, y + dy)]);
    const walk = ([x, y]: Point, step: number): Point[] => {
      const points: Point[] = [];
      for (let left = steps * random.between(0.4, 1); left > 0 && isFree(x, y); left--) {
        points.push([x, y]);
        const heading = angle(x, y);
        [x, y] = [x + Math.cos(heading) * step, y + Math.sin(heading) * step];
      }
      return points;
    };

    for (let attempts = 40_000 / thickness ** 1.7; attempts > 0; attempts--) {
      const start: Point = [random.between(0, width), random.between(0, height)];
      const points = [...walk(start, -STEP).reverse(), ...walk(start, STEP).slice(1)];
      if (points.length < 4 + thickness / 4) continue;
      canvas.stroke(line(points), color(...start), thickness);
      for (const [x, y] of points) {
        for (let dx = -reach; dx <= reach; dx += CELL) {
          const half = Math.sqrt(reach ** 2 - dx ** 2);
          for (let dy = -half; dy <= half; dy += CELL) taken[cell(x + dx, y + dy)] = 1;
        }
      }
    }
  }
}

export const tradeWinds: Artwork = {
  size: LANDSCAPE,
  seed: 27,
  paint: (canvas) => {
    canvas.background('#f5ecdc');
    flow(canvas, {
      angle: (x, y) => canvas.random.noise(x / 950, y / 950) * 1.15 - 0.25,
      color: () => canvas.random.pick(['#1d3557', '#1d3557', '#e4502e', '#f2b134', '#2a9d8f', '#f0a8a0', '#a5cfc6']),
      widths: [58, 34, 18, 9],
      steps: 46,
      margin: 44,
    });
  },
};

export const emberCurrent: Artwork = {
  size: PORTRAIT,
  seed: 2,
  paint: (canvas) => {
    const heat = ['#4b2a8a', '#a52f8c', '#f0484f', '#ff9a3c', '#ffe9a0'];
    canvas.background('#170c28');
    flow(canvas, {
      angle: (x, y) => canvas.random.noise(x / 640, y / 560) * 0.95 - Math.PI / 2,
      color: (x, y) =>
        ramp(heat, 1.05 - Math.hypot(x - 525, (y - 1150) * 0.6) / 700 + canvas.random.between(-0.15, 0.15)),
      widths: [26, 14, 7],
      steps: 30,
      margin: 0,
    });
  },
};

export const whirlpool: Artwork = {
  size: SQUARE,
  seed: 11,
  paint: (canvas) => {
    const depths = ['#ffffff', '#a8ece4', '#38b6cf', '#1f6fc0', '#23409a'];
    canvas.background('#0a1f4d');
    flow(canvas, {
      angle: (x, y) => Math.atan2(y - 520, x - 690) + 1.85 + canvas.random.noise(x / 420, y / 420) * 0.22,
      color: (x, y) =>
        canvas.random.chance(0.06)
          ? '#ffc94d'
          : ramp(depths, Math.hypot(x - 690, y - 520) / 760 + canvas.random.between(-0.2, 0.2)),
      widths: [30, 16, 8],
      steps: 20,
      margin: 0,
    });
  },
};
