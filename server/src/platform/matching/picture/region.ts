import type { Box } from './pixels';
import { apply, invert, type Point, scaleOf, type Transform } from './transform';

interface Size {
  width: number;
  height: number;
  part: Box;
}

/** The outline of what both pictures show, in each of them, in shares of its file's width and height. */
export interface Regions {
  inOriginal: Point[];
  inCopy: Point[];
}

/** `coverage` is how much it is of the picture that it fills most. */
export function regionsOf(original: Size, copy: Size, transform: Transform): Regions & { coverage: number } {
  const corners = [0, 1, 2, 3].map((corner) => ({
    x: corner === 1 || corner === 2 ? original.width : 0,
    y: corner > 1 ? original.height : 0,
  }));
  const insides: ((point: Point) => number)[] = [
    ({ x }): number => x,
    ({ y }): number => y,
    ({ x }): number => copy.width - x,
    ({ y }): number => copy.height - y,
  ];
  const outline = insides.reduce(
    clip,
    corners.map((corner) => apply(transform, corner)),
  );
  const back = invert(transform);
  const smaller = Math.min(copy.width * copy.height, original.width * original.height * scaleOf(transform) ** 2);
  return {
    coverage: areaOf(outline) / smaller,
    inOriginal: outline.map((point) => asShares(apply(back, point), original)),
    inCopy: outline.map((point) => asShares(point, copy)),
  };
}

function areaOf(polygon: Point[]): number {
  const twice = polygon.reduce((sum, { x, y }, index) => {
    const next = polygon[(index + 1) % polygon.length] ?? { x, y };
    return sum + x * next.y - y * next.x;
  }, 0);
  return Math.abs(twice) / 2;
}

/** Keeps the part of a polygon where `depthOf` is not negative. */
function clip(polygon: Point[], depthOf: (point: Point) => number): Point[] {
  return polygon.flatMap((point, index) => {
    const next = polygon[(index + 1) % polygon.length] ?? point;
    const [here, there] = [depthOf(point), depthOf(next)];
    const kept = here >= 0 ? [point] : [];
    if (here * there >= 0) return kept;
    const along = here / (here - there);
    return [...kept, { x: point.x + along * (next.x - point.x), y: point.y + along * (next.y - point.y) }];
  });
}

function asShares({ x, y }: Point, { width, height, part }: Size): Point {
  const share = (value: number): number => Math.round(1000 * Math.max(0, Math.min(1, value))) / 1000;
  return { x: share(part.left + (part.width * x) / width), y: share(part.top + (part.height * y) / height) };
}
