import type { Demuxer } from '../../../adapters/ffmpeg';
import { type Bytes, sniff } from '../../assets/pipeline/readers/bytes';

/** The sniffer's extensions. None of these formats can name another file for ffmpeg to open. */
const CONTAINERS: [Demuxer, string[]][] = [
  ['aac', ['aac']],
  ['aiff', ['aif']],
  ['amr', ['amr']],
  ['asf', ['asf']],
  ['avi', ['avi']],
  ['flac', ['flac']],
  ['flv', ['flv']],
  ['matroska', ['mkv', 'webm']],
  ['mov', ['mp4', 'mov', 'm4a', 'm4b', 'm4v', 'f4v', 'f4a', '3gp', '3g2']],
  ['mp3', ['mp3', 'mp2']],
  ['mpeg', ['mpg']],
  ['mpegts', ['mts']],
  ['ogg', ['ogg', 'oga', 'ogv', 'ogx', 'ogm', 'opus', 'spx']],
  ['wav', ['wav']],
];
const TAG_HEAD_BYTES = 10;

/** By a file's bytes, never its name. Undefined if it is no recording that is known here. */
export async function demuxerOf(bytes: Bytes): Promise<Demuxer | undefined> {
  const head = await bytes.read(0, 12);
  // The sniffer does not know the WAV files that can pass 4 GB.
  if (/^(RF64|BW64).{4}WAVE$/s.test(head.toString('latin1'))) return 'wav';
  const start = tagLengthOf(head);
  const detected = await sniff({ size: bytes.size - start, read: (at, length) => bytes.read(start + at, length) });
  const [demuxer] = CONTAINERS.find(([, extensions]) => extensions.includes(detected?.ext ?? '')) ?? [];
  return demuxer ?? (start > 0 ? 'mp3' : undefined);
}

/** An ID3 tag with cover art is longer than the sniffer reads, and stands before AAC and FLAC as well as MP3. */
function tagLengthOf(head: Buffer): number {
  if (head.length < TAG_HEAD_BYTES || head.toString('latin1', 0, 3) !== 'ID3' || head.readUInt8(3) > 4) return 0;
  return TAG_HEAD_BYTES + head.subarray(6, TAG_HEAD_BYTES).reduce((size, byte) => size * 128 + (byte & 127), 0);
}
