import { LANDSCAPE, PORTRAIT, SQUARE, disc, place, type Artwork, type Canvas } from './canvas';
import { cycle, times } from './random';

/** Paints into the square from -50 to 50. */
type Motif = (canvas: Canvas, ink: string, accent: string) => void;

const quarter = (radius: number): string => `M-50-50h${radius}a${radius} ${radius} 0 0 1 ${-radius} ${radius}Z`;

const fan: Motif = (canvas, ink) => canvas.fill(quarter(100), ink);
const rainbow: Motif = (canvas, ink, accent) =>
  [100, 75, 50, 25].forEach((radius, index) => canvas.fill(quarter(radius), index % 2 ? accent : ink));
const target: Motif = (canvas, ink, accent) => {
  canvas.circle(0, 0, 50, ink);
  canvas.circle(0, 0, 22, accent);
};
const bowls: Motif = (canvas, ink, accent) => {
  canvas.fill('M-50-50a50 50 0 0 0 100 0Z', ink);
  canvas.fill('M-50 0a50 50 0 0 0 100 0Z', accent);
};
const wedge: Motif = (canvas, ink) => canvas.fill('M-50-50H50L-50 50Z', ink);
const stripes: Motif = (canvas, ink) => times(4).forEach((n) => canvas.rect(-50, -50 + n * 25, 100, 12.5, ink));
const leaf: Motif = (canvas, ink, accent) => {
  canvas.fill('M-50 50A100 100 0 0 1 50-50A100 100 0 0 1-50 50', ink);
  canvas.fill('M-50 50L50-50A100 100 0 0 1-50 50', accent);
};
const blossom: Motif = (canvas, ink, accent) => {
  for (const turn of times(4)) {
    canvas.transformed(`rotate(${turn * 90})`, () => canvas.fill('M0 0A50 50 0 0 1 50-50A50 50 0 0 1 0 0', ink));
  }
  canvas.circle(0, 0, 11, accent);
};

function mosaic(canvas: Canvas, side: number, motifs: Motif[], colors: string[]): void {
  const { random } = canvas;
  const tile = (x: number, y: number, size: number): void => {
    const ground = random.pick(colors);
    const ink = random.pick(colors.filter((color) => color !== ground));
    const accent = random.pick(colors.filter((color) => color !== ground && color !== ink));
    canvas.rect(x, y, size, size, ground);
    const at = place(x + size / 2, y + size / 2, random.integer(0, 3) * 90, size / 100);
    canvas.transformed(at, () => random.pick(motifs)(canvas, ink, accent));
  };
  for (const row of times(canvas.height / side)) {
    for (const column of times(canvas.width / side)) {
      const [x, y, half] = [column * side, row * side, side / 2];
      if (random.chance(0.62)) tile(x, y, side);
      else times(4).forEach((n) => tile(x + (n % 2) * half, y + Math.floor(n / 2) * half, half));
    }
  }
}

export const primarySchool: Artwork = {
  size: PORTRAIT,
  seed: 19,
  paint: (canvas) =>
    mosaic(
      canvas,
      350,
      [fan, fan, target, bowls, wedge, stripes],
      ['#f3e9d6', '#f3e9d6', '#dc3b26', '#f4b31c', '#1c4a9c', '#1b1b22'],
    ),
};

export const courtyard: Artwork = {
  size: SQUARE,
  seed: 7,
  paint: (canvas) =>
    mosaic(
      canvas,
      300,
      [leaf, leaf, blossom, rainbow, bowls],
      ['#f7ebdb', '#1f4d44', '#d4693f', '#efb8a4', '#8fae8b', '#e5b04c'],
    ),
};

export const longPlay: Artwork = {
  size: LANDSCAPE,
  seed: 10,
  paint: (canvas) => {
    const bands = ['#3b2027', '#c8402f', '#f08a2c', '#fde7b0'];
    canvas.background('#17727a');
    for (const n of times(35)) {
      const at = place((n % 7) * 200 + 100, Math.floor(n / 7) * 200 + 100, canvas.random.integer(0, 1) * 90);
      canvas.transformed(at, () =>
        canvas.clipped('M-100-100h200v200h-200Z', () => {
          for (const corner of [-100, 100]) {
            for (const band of times(4)) canvas.stroke(disc(corner, corner, 100), cycle(bands, band), 84 - band * 22);
          }
        }),
      );
    }
  },
};
