const RATE = 22_050;
const BEAT_SECONDS = 0.42;
const RING_SECONDS = 1.6;

/** Semitones above middle C: each bar's bass note, then its three beats. */
const BARS = [
  [0, 16, 19, 24],
  [-3, 21, 16, 12],
  [-7, 17, 21, 24],
  [-5, 23, 19, 14],
  [0, 16, 19, 28],
  [-7, 26, 24, 21],
  [-5, 19, 14, 23],
  [0, 24],
];

/** A WAV file: 16 bits, one channel. */
export function musicBoxWaltz(): Buffer {
  const sound = new Float32Array(Math.ceil(((BARS.length - 1) * 3 * BEAT_SECONDS + RING_SECONDS) * RATE) + 1);
  for (const [bar, [bass = 0, ...melody]] of BARS.entries()) {
    const swell = 0.45 + 0.55 * Math.sin((Math.PI * (bar + 0.5)) / BARS.length);
    pluck(sound, bar * 3, bass, 0.3 * swell);
    melody.forEach((pitch, beat) => pluck(sound, bar * 3 + beat, pitch, 0.25 * swell));
  }

  const file = Buffer.alloc(44 + sound.length * 2);
  file.write('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data', 'latin1');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28);
  file.writeUInt32LE(sound.length * 2, 40);
  sound.forEach((sample, at) => file.writeInt16LE(Math.round(Math.tanh(sample) * 32_767), 44 + at * 2));
  return file;
}

function pluck(sound: Float32Array, beat: number, pitch: number, volume: number): void {
  const start = Math.round(beat * BEAT_SECONDS * RATE);
  const turn = 2 * Math.PI * 261.63 * 2 ** (pitch / 12);
  for (let at = 0; at < RING_SECONDS * RATE; at++) {
    const time = at / RATE;
    const fading = Math.exp(-3.5 * time);
    const tone = Math.sin(turn * time) + 0.3 * fading * Math.sin(4 * turn * time);
    sound[start + at] = (sound[start + at] ?? 0) + volume * Math.min(time * 400, 1) * fading * tone;
  }
}
