import { cycle } from './random';

function byte(value: number): string {
  return Math.round(Math.min(255, Math.max(0, value)))
    .toString(16)
    .padStart(2, '0');
}

/** Blends two `#rrggbb` colors; `amount` 0 is all `from`. */
export function mix(from: string, to: string, amount: number): string {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  return `#${[1, 3, 5].map((at) => byte(channel(from, at) * (1 - amount) + channel(to, at) * amount)).join('')}`;
}

/** The color at `position` (0 to 1) along evenly spaced stops. */
export function ramp(stops: readonly string[], position: number): string {
  const scaled = Math.min(0.9999, Math.max(0, position)) * (stops.length - 1);
  const index = Math.floor(scaled);
  return mix(cycle(stops, index), cycle(stops, index + 1), scaled - index);
}

export function fade(color: string, opacity: number): string {
  return color + byte(opacity * 255);
}
