import { Random } from '../../src/demo/artwork/random';

export const TUNE_RATE = 8000;

/** Three voices of plucked notes, another tune for each seed. */
export function tune(seed: number, seconds: number) {
  const random = new Random(seed);
  const samples = new Int16Array(seconds * TUNE_RATE);
  for (const lowest of [110, 220, 440]) {
    for (let start = 0; start < samples.length; start += random.integer(1200, 4000)) {
      const pace = (2 * Math.PI * lowest * 2 ** (random.integer(0, 18) / 12)) / TUNE_RATE;
      for (let at = 0; at < 4000 && start + at < samples.length; at++) {
        const wave = Math.sin(pace * at) + Math.sin(2 * pace * at) / 2 + Math.sin(3 * pace * at) / 3;
        samples[start + at] += 2500 * wave * (1 - at / 4000) ** 2;
      }
    }
  }
  return samples;
}

export function asWav(samples: Int16Array) {
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  head.writeUInt32LE(36 + samples.byteLength, 4);
  // The chunk's size; PCM in one channel; samples and bytes in a second; 2 bytes of 16 bits.
  [16, 0x10001, TUNE_RATE, 2 * TUNE_RATE, 0x100002].forEach((value, at) => head.writeUInt32LE(value, 16 + 4 * at));
  head.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([head, new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength)]);
}
