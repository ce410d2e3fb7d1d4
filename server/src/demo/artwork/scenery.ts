import { line, place, type Canvas, type Point } from './canvas';
import { fade } from './color';
import { times } from './random';

export type Profile = (x: number) => number;

export function trace(canvas: Canvas, profile: Profile, step = 6): Point[] {
  return times(canvas.width / step + 3).map((n) => [(n - 1) * step, profile((n - 1) * step)]);
}

/** The area from a profile down to `bottom`. */
export function below(canvas: Canvas, profile: Profile, bottom = canvas.height): string {
  return `${line(trace(canvas, profile))}V${bottom}H-6Z`;
}

export function stars(canvas: Canvas, count: number, bottom = canvas.height): void {
  const { random } = canvas;
  for (const n of times(count)) {
    const [x, y] = [random.between(0, canvas.width), random.between(0, bottom)];
    const color = fade('#fff6e8', random.between(0.35, 1) * (1 - (y / bottom) ** 3 * 0.8));
    if (n % 28 === 0) sparkle(canvas, x, y, random.between(7, 14), color);
    else canvas.circle(x, y, random.between(0.8, 2.2), color);
  }
}

export function sparkle(canvas: Canvas, x: number, y: number, size: number, color: string): void {
  const pull = `Q${x} ${y} `;
  canvas.fill(
    `M${x} ${y - size}${pull}${x + size} ${y}${pull}${x} ${y + size}${pull}${x - size} ${y}${pull}${x} ${y - size}`,
    color,
  );
}

export function birds(canvas: Canvas, [x, y]: Point, count: number, color: string): void {
  const { random } = canvas;
  for (const n of times(count)) {
    const at = place(
      x + n * 42,
      y - n * 10 + random.between(-38, 38),
      random.between(-20, 15),
      random.between(0.6, 1.2),
    );
    canvas.transformed(at, () => canvas.fill('M0 0Q-7-11-19-7Q-8-6 0 4Q8-7 19-9Q7-12 0 0', color));
  }
}

export function cloud(canvas: Canvas, x: number, y: number, scale: number, color: string): void {
  const outline = 'M-130 0a26 26 0 0 1 34-30a40 40 0 0 1 58-22a52 52 0 0 1 96 8a32 32 0 0 1 48 18a20 20 0 0 1 28 26Z';
  canvas.transformed(place(x, y, 0, scale), () => canvas.fill(outline, color));
}

/** The outline of a pine, for the caller to fill alone or with a whole forest. */
export function pine(canvas: Canvas, x: number, ground: number, height: number): string {
  const tiers = Math.round(Math.min(15, 2 + height / 20));
  const side = (direction: number): Point[] =>
    times(tiers).flatMap((tier): Point[] => {
      const depth = (tier + 1) / tiers;
      const reach = direction * depth * height * canvas.random.between(0.15, 0.23);
      const y = ground - height + depth * height * 0.92 + canvas.random.between(-0.012, 0.012) * height;
      return [
        [x + reach, y],
        [x + reach * 0.42, y - height * 0.012],
      ];
    });
  return `${line([[x, ground - height], ...side(1), [x, ground + height * 0.3], ...side(-1).reverse()])}Z`;
}

/** Broken light on water, widening towards the viewer. */
export function glitter(canvas: Canvas, x: number, top: number, width: number, color: string): void {
  const { random } = canvas;
  for (let y = top + 6; y < canvas.height; y += random.between(7, 15)) {
    const nearness = (y - top) / (canvas.height - top);
    const length = width * random.between(0.3, 1) * (1 + nearness * 0.6);
    const left = x - length / 2 + random.between(-0.3, 0.3) * width;
    canvas.rect(left, y, length, 2.5 + nearness * 3, fade(color, 0.85 - nearness * 0.65), 2);
  }
}
