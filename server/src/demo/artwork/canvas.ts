import { fade } from './color';
import { Random } from './random';

export type Point = readonly [x: number, y: number];
export type Size = readonly [width: number, height: number];

export interface Artwork {
  size: Size;
  seed: number;
  transparent?: boolean;
  paint: (canvas: Canvas) => void;
}

export const PANORAMA: Size = [1440, 810];
export const LANDSCAPE: Size = [1400, 1000];
export const SQUARE: Size = [1200, 1200];
export const PORTRAIT: Size = [1050, 1400];

export function line(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0Z`;
}

export function place(x: number, y: number, degrees = 0, scale = 1): string {
  return `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`;
}

/** Collects shapes into an SVG. It has no text, as fonts differ between machines, and no filters, which are slow. */
export class Canvas {
  readonly random: Random;
  private readonly elements: string[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    seed: number,
  ) {
    this.random = new Random(seed);
  }

  background(fill: string): void {
    this.rect(0, 0, this.width, this.height, fill);
  }

  rect(x: number, y: number, width: number, height: number, fill: string, radius = 0): void {
    this.elements.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`);
  }

  circle(x: number, y: number, radius: number, fill: string): void {
    this.ellipse(x, y, radius, radius, fill);
  }

  ellipse(x: number, y: number, radiusX: number, radiusY: number, fill: string): void {
    this.elements.push(`<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}"/>`);
  }

  fill(path: string, fill: string): void {
    this.elements.push(`<path d="${path}" fill="${fill}"/>`);
  }

  stroke(path: string, color: string, width: number): void {
    this.elements.push(`<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}"/>`);
  }

  /** A polygon with a hairline of its own color, so that no seam shows between neighbors. */
  facet(points: readonly Point[], color: string): void {
    this.elements.push(`<path d="${line(points)}Z" fill="${color}" stroke="${color}" stroke-width="0.8"/>`);
  }

  glow(x: number, y: number, radius: number, color: string, opacity: number): void {
    const stops = [1, 0.5, 0.2, 0.05, 0].map((strength) => fade(color, opacity * strength));
    this.circle(x, y, radius, this.radial([x, y], radius, stops));
  }

  vertical(top: number, bottom: number, colors: readonly string[]): string {
    return this.gradient('linearGradient', `x1="0" x2="0" y1="${top}" y2="${bottom}"`, colors);
  }

  radial([x, y]: Point, radius: number, colors: readonly string[]): string {
    return this.gradient('radialGradient', `cx="${x}" cy="${y}" r="${radius}"`, colors);
  }

  transformed(transform: string, paint: () => void): void {
    this.group(`transform="${transform}"`, paint);
  }

  /** Paints the right half, and its reflection around x = 0. */
  mirrored(paint: () => void): void {
    const half = (): void => this.clipped('M-1-2000H2000V2000H-1Z', paint);
    half();
    this.transformed('scale(-1 1)', half);
  }

  clipped(path: string, paint: () => void): void {
    const id = `c${this.elements.length}`;
    this.elements.push(`<clipPath id="${id}"><path d="${path}"/></clipPath>`);
    this.group(`clip-path="url(#${id})"`, paint);
  }

  toSvg(): string {
    const frame = `width="${this.width}" height="${this.height}" stroke-linecap="round" stroke-linejoin="round"`;
    return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${this.elements.join('')}</svg>`;
  }

  private group(attributes: string, paint: () => void): void {
    this.elements.push(`<g ${attributes}>`);
    paint();
    this.elements.push('</g>');
  }

  private gradient(tag: string, geometry: string, colors: readonly string[]): string {
    const id = `g${this.elements.length}`;
    const stops = colors.map((color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`);
    this.elements.push(`<${tag} id="${id}" gradientUnits="userSpaceOnUse" ${geometry}>${stops.join('')}</${tag}>`);
    return `url(#${id})`;
  }
}
