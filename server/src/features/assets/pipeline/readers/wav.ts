import { FileRejection } from '../rejection';
import { type Bytes, damaged, wrongType } from './bytes';

const MAX_CHUNKS = 1000;
/** Written by a recorder that could not go back to fill in the size, and by RF64, which has it elsewhere. */
const UNKNOWN_SIZE = 0xffffffff;

/** Answers the duration in seconds, once it is sure that all of the sound is there. */
export async function readWav(bytes: Bytes): Promise<number> {
  const signature = (await bytes.read(0, 12)).toString('latin1');
  if (!/^(RIFF|RF64|BW64).{4}WAVE$/s.test(signature)) throw await wrongType(bytes, 'a WAV file');

  let bytesPerSecond = 0;
  let longSize: number | undefined;
  for (let at = 12, count = 0; at + 8 <= bytes.size && count < MAX_CHUNKS; count++) {
    const chunk = await bytes.read(at, 24);
    const name = chunk.toString('latin1', 0, 4);
    const size = chunk.readUInt32LE(4);
    if (name === 'ds64') longSize = Number(chunk.readBigUInt64LE(16));
    if (name === 'fmt ') bytesPerSecond = chunk.readUInt32LE(16);
    if (name === 'data') {
      const present = bytes.size - at - 8;
      const promised = size === UNKNOWN_SIZE ? (longSize ?? present) : size;
      if (promised > present || bytesPerSecond === 0) break;
      if (promised === 0) throw new FileRejection('unreadable', 'holds no sound. Export it again.');
      return promised / bytesPerSecond;
    }
    at += 8 + size + (size % 2);
  }
  throw damaged();
}
