/** Takes (x, y) to (ax + by + c, dx + ey + f). */
export type Transform = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Point {
  x: number;
  y: number;
}

export function apply([a, b, c, d, e, f]: Transform, { x, y }: Point): Point {
  return { x: a * x + b * y + c, y: d * x + e * y + f };
}

/** `first`, and then `second`. */
export function compose(second: Transform, first: Transform): Transform {
  const [a, b, c, d, e, f] = second;
  const [g, h, i, j, k, l] = first;
  return [a * g + b * j, a * h + b * k, a * i + b * l + c, d * g + e * j, d * h + e * k, d * i + e * l + f];
}

export function invert([a, b, c, d, e, f]: Transform): Transform {
  const area = a * e - b * d;
  return [e / area, -b / area, (b * f - c * e) / area, -d / area, a / area, (c * d - a * f) / area];
}

export const scaleOf = ([a, b, , d, e]: Transform): number => Math.sqrt(Math.abs(a * e - b * d));

export const isMirrored = ([a, b, , d, e]: Transform): boolean => a * e - b * d < 0;

/** In turns. */
export const rotationOf = ([a, b, , d, e]: Transform): number => Math.atan2(d - b, a + e) / (2 * Math.PI);
