import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { mersenne } from 'pure-rand/generator/mersenne';
import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';

/** Chance that repeats: one seed gives the same numbers on every machine. */
export class Random {
  readonly next: () => number;
  readonly noise: NoiseFunction2D;

  constructor(seed: number) {
    const generator = mersenne(seed);
    this.next = () => uniformFloat32(generator);
    this.noise = createNoise2D(this.next);
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return cycle(choices, this.integer(0, choices.length - 1));
  }

  /** Noise with finer detail laid over it, roughly from -1 to 1. */
  rough(x: number, y: number, octaves = 4): number {
    return times(octaves).reduce((sum, n) => sum + this.noise(x * 2 ** n, y * 2 ** n + n * 9) / 2.2 ** n, 0) / 1.5;
  }
}

export function times(count: number): number[] {
  return Array.from({ length: Math.ceil(count) }, (_, index) => index);
}

/** The item at `index`, starting over when the list runs out. */
export function cycle<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Error('There is nothing to choose from.');
  return item;
}
