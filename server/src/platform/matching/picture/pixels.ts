import { emptyPlane, type Plane } from './plane';

/** The longest side at which pictures are fingerprinted. Smaller ones are enlarged to it. */
export const SIDE = 384;
/** What shows through transparency. Most copies of a cut-out are on white. */
export const WHITE = 255;
/** Stands for all other backgrounds, and shows art that is itself white. */
export const GREY = 128;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const WHOLE: Box = { left: 0, top: 0, width: 1, height: 1 };

/** An upright picture, with a byte for each channel: grey, RGB or RGBA. */
export interface Pixels {
  width: number;
  height: number;
  channels: number;
  data: Uint8Array;
  /** Which part of the file it shows, in shares of its width and height. */
  part: Box;
}

export function greyOf({ width, height, channels, data }: Pixels, backdrop: number = WHITE): Plane {
  if (channels === 1) return { width, height, values: new Float32Array(data) };
  const values = new Float32Array(width * height);
  for (let at = 0, from = 0; at < values.length; at++, from += channels) {
    const grey = 0.299 * (data[from] ?? 0) + 0.587 * (data[from + 1] ?? 0) + 0.114 * (data[from + 2] ?? 0);
    values[at] = channels === 3 ? grey : backdrop + ((grey - backdrop) * (data[from + 3] ?? 0)) / 255;
  }
  return { width, height, values };
}

/** Undefined for a picture that has no transparency to speak of. */
export function opacityOf({ width, height, channels, data }: Pixels): Plane | undefined {
  if (channels < 4) return undefined;
  const opacity = emptyPlane(width, height);
  for (let at = 0; at < opacity.values.length; at++) opacity.values[at] = data[4 * at + 3] ?? 0;
  return opacity.values.some((alpha) => alpha < 250) ? opacity : undefined;
}
