import { FileRejection } from '../rejection';
import { type Bytes, damaged, sniff, wrongType } from './bytes';

const MAX_BOXES = 200_000;
const MAX_TRACKS = 200;
const ONE = 0x10000;

interface Box {
  name: string;
  /** Of its content. */
  start: number;
  end: number;
}

export interface Movie {
  /** As it is shown, after rotation. */
  width: number;
  height: number;
  /** A fragmented file does not state it. */
  seconds: number | undefined;
}

/** Walks the file's structure without decoding it. An index at the front does not hide a missing end from this. */
export async function readMp4(bytes: Bytes): Promise<Movie> {
  const { mime = '' } = (await sniff(bytes)) ?? {};
  if (!['video/mp4', 'video/x-m4v'].includes(mime)) throw await wrongType(bytes, 'an MP4 file');

  const top = await boxesIn(bytes, { start: 0, end: bytes.size });
  const index = top.find(({ name }) => name === 'moov');
  if (!index || !top.some(({ name }) => name === 'mdat') || top.at(-1)?.name === 'moof') throw damaged();

  const parts = await boxesIn(bytes, index);
  if (parts.length > MAX_TRACKS) throw damaged();
  let picture: Buffer | undefined;
  for (const track of parts.filter(({ name }) => name === 'trak')) {
    const offsets = ['mdia', 'minf', 'stbl'];
    const table = (await find(bytes, track, ...offsets, 'stco')) ?? (await find(bytes, track, ...offsets, 'co64'));
    if (table && (await lastOffset(bytes, table)) >= bytes.size) throw damaged();
    const isVideo = (await contentOf(bytes, track, 'mdia', 'hdlr')).toString('latin1', 8, 12) === 'vide';
    if (isVideo) picture ??= await contentOf(bytes, track, 'tkhd');
  }
  if (!picture) throw new FileRejection('file-type', 'holds no video.');

  const isFragmented = parts.some(({ name }) => name === 'mvex');
  return {
    ...shownSize(picture),
    seconds: isFragmented ? undefined : secondsOf(await contentOf(bytes, index, 'mvhd')),
  };
}

async function boxesIn(bytes: Bytes, parent: Omit<Box, 'name'>): Promise<Box[]> {
  const boxes: Box[] = [];
  for (let at = parent.start; at + 8 <= parent.end;) {
    const header = await bytes.read(at, 16);
    const name = header.toString('latin1', 4, 8);
    const isLong = header.readUInt32BE(0) === 1;
    const size = isLong ? Number(header.readBigUInt64BE(8)) : header.readUInt32BE(0) || parent.end - at;
    if (size < 8 || at + size > parent.end || boxes.length === MAX_BOXES) {
      // Some phones append data of their own, which is no box.
      if (['mdat', 'moov', 'moof'].includes(name)) throw damaged();
      break;
    }
    boxes.push({ name, start: at + (isLong ? 16 : 8), end: at + size });
    at += size;
  }
  return boxes;
}

async function find(bytes: Bytes, parent: Box, ...[name, ...below]: string[]): Promise<Box | undefined> {
  const box = (await boxesIn(bytes, parent)).find((child) => child.name === name);
  return box && below.length > 0 ? find(bytes, box, ...below) : box;
}

async function contentOf(bytes: Bytes, parent: Box, ...names: string[]): Promise<Buffer> {
  const box = await find(bytes, parent, ...names);
  if (!box) throw damaged();
  return bytes.read(box.start, Math.min(box.end - box.start, 128));
}

async function lastOffset(bytes: Bytes, { name, start }: Box): Promise<number> {
  const count = (await bytes.read(start, 8)).readUInt32BE(4);
  if (count === 0) return 0;
  const width = name === 'co64' ? 8 : 4;
  const last = await bytes.read(start + 8 + (count - 1) * width, width);
  return width === 8 ? Number(last.readBigUInt64BE()) : last.readUInt32BE();
}

function shownSize(trackHeader: Buffer): Pick<Movie, 'width' | 'height'> {
  const matrix = trackHeader[0] === 1 ? 52 : 40;
  const width = Math.round(trackHeader.readUInt32BE(matrix + 36) / ONE);
  const height = Math.round(trackHeader.readUInt32BE(matrix + 40) / ONE);
  const isOnItsSide = Math.abs(trackHeader.readInt32BE(matrix + 4)) > Math.abs(trackHeader.readInt32BE(matrix));
  return isOnItsSide ? { width: height, height: width } : { width, height };
}

function secondsOf(movieHeader: Buffer): number | undefined {
  const isLong = movieHeader[0] === 1;
  const ticksPerSecond = movieHeader.readUInt32BE(isLong ? 20 : 12);
  const ticks = isLong ? Number(movieHeader.readBigUInt64BE(24)) : movieHeader.readUInt32BE(16);
  return ticks > 0 && ticks < 2 ** 48 && ticksPerSecond > 0 ? ticks / ticksPerSecond : undefined;
}
