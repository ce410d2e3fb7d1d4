import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import type { Cell } from '../platform/database/whole-tables';
import { decodeRow } from './format';
import { type Bytes, linesOf } from './streams';

/** A failure of the source reaches whoever reads the last stream. */
const ignore = (): void => undefined;

export function compress(lines: Bytes): AsyncIterable<Buffer> {
  return pipeline(Readable.from(lines, { objectMode: false }), createGzip({ level: 3 }), ignore);
}

/** Each row, with the length of its line. */
export async function* readRows(compressed: Bytes): AsyncGenerator<[cells: Cell[], length: number]> {
  const text = pipeline(Readable.from(compressed, { objectMode: false }), createGunzip(), ignore);
  for await (const line of linesOf(text)) yield [decodeRow(line), line.length];
}
