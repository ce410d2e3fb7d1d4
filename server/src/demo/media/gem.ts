import { line, type Point } from '../artwork/canvas';
import { ramp } from '../artwork/color';
import { cycle, times } from '../artwork/random';
import { paint } from './svg';

type Vertex = [x: number, y: number, z: number];

const SIDES = 10;
const TILT = 0.36;

function ring(radius: number, height: number, offset: number): Vertex[] {
  return times(SIDES).map((side) => {
    const angle = (2 * Math.PI * (side + offset)) / SIDES;
    return [radius * Math.sin(angle), height, radius * Math.cos(angle)];
  });
}

const [table, girdle, pavilion] = [ring(0.58, 0.4, 0.7), ring(1, 0, 0.2), ring(0.52, -0.58, 0.7)];
const tip: Vertex = [0, -1.05, 0];
const vertices = [...table, ...girdle, ...pavilion, tip];

/** Anticlockwise from outside. The lower ones come first, so that they can be painted in this order. */
const faces: Vertex[][] = [
  ...[
    (at: number): Vertex[] => [cycle(pavilion, at), tip, cycle(pavilion, at + 1)],
    (at: number): Vertex[] => [cycle(girdle, at), cycle(pavilion, at), cycle(girdle, at + 1)],
    (at: number): Vertex[] => [cycle(pavilion, at), cycle(pavilion, at + 1), cycle(girdle, at + 1)],
    (at: number): Vertex[] => [cycle(girdle, at), cycle(girdle, at + 1), cycle(table, at)],
    (at: number): Vertex[] => [cycle(table, at), cycle(girdle, at + 1), cycle(table, at + 1)],
  ].flatMap((face) => times(SIDES).map(face)),
  table,
];

export function gemModel(): Buffer {
  const points = vertices.map((vertex) => `v ${vertex.map((value) => value.toFixed(4)).join(' ')}`);
  const polygons = faces.map((face) => `f ${face.map((vertex) => vertices.indexOf(vertex) + 1).join(' ')}`);
  return Buffer.from(['o Gem', ...points, ...polygons, ''].join('\n'));
}

export function gemPicture(): Promise<Buffer> {
  const facets = faces.flatMap((face, index) => {
    const corners = face.map(([x, y, z]): Point => [
      400 + 240 * x,
      240 - 240 * (y * Math.cos(TILT) - z * Math.sin(TILT)),
    ]);
    const area = corners.reduce(
      (sum, [x, y], at) => sum + x * cycle(corners, at + 1)[1] - y * cycle(corners, at + 1)[0],
      0,
    );
    if (area >= 0) return [];
    const light = face.reduce((sum, [x, y]) => sum + 0.55 - 0.22 * x + 0.4 * y, 0) / face.length + (index % 3) * 0.07;
    const fill = ramp(['#4a0f36', '#c2255c', '#ff8fa3', '#fff0e6'], Math.min(Math.max(light, 0), 1));
    return [
      `<path d="${line(corners)}Z" fill="${fill}" stroke="#ffe3e3" stroke-opacity=".5" stroke-linejoin="round"/>`,
    ];
  });
  return paint(800, 600, '#2a1630', ['<ellipse cx="400" cy="500" rx="170" ry="22" fill="#1b0d20"/>', ...facets]);
}
