// Where storage keeps what the pipeline makes from a file.
import type { Schema } from '../../platform/api';

const SIZES: Schema<'PreviewSize'>[] = ['sm', 'md', 'lg'];

export function previewKey(mediaId: string, size: Schema<'PreviewSize'>, isMarked: boolean = false): string {
  return `previews/${mediaId}.${size}${isMarked ? '.marked' : ''}.webp`;
}

export function clipKey(mediaId: string, isMarked: boolean = false): string {
  return `previews/${mediaId}.clip${isMarked ? '.marked' : ''}.mp4`;
}

export function entriesKey(mediaId: string): string {
  return `previews/${mediaId}.entries.json`;
}

export function derivativeKeys(mediaId: string): string[] {
  const renditions = [false, true].flatMap((isMarked) => [
    ...SIZES.map((size) => previewKey(mediaId, size, isMarked)),
    clipKey(mediaId, isMarked),
  ]);
  return [...renditions, entriesKey(mediaId)];
}
