// How loud a sound is in each of 33 bands, moment by moment.

/** Samples in a second. Sound is fingerprinted in mono. */
export const RATE = 8000;
export const BANDS = 33;
/** A quarter of a second, in samples. Windows overlap so far that it hardly matters where a copy starts. */
export const WINDOW = 2048;
const LOWEST_HERTZ = 120;
const HIGHEST_HERTZ = 3000;

const table = (length: number, valueOf: (at: number) => number): Float64Array =>
  Float64Array.from({ length }, (_, at) => valueOf(at));

/** Scaled so that a sine wave's band is about as loud as its amplitude. */
const HANN = table(WINDOW, (at) => (2 - 2 * Math.cos((2 * Math.PI * at) / WINDOW)) / WINDOW);
const COSINES = table(WINDOW / 2, (at) => Math.cos((2 * Math.PI * at) / WINDOW));
const SINES = table(WINDOW / 2, (at) => -Math.sin((2 * Math.PI * at) / WINDOW));
const REVERSED = new Uint16Array(WINDOW);
for (let at = 1; at < WINDOW; at++) REVERSED[at] = ((REVERSED[at >> 1] ?? 0) >> 1) | ((at & 1) * (WINDOW / 2));

/** The first bin of each band. They are evenly spaced in pitch. */
const EDGES = Uint16Array.from({ length: BANDS + 1 }, (_, band) =>
  Math.round((WINDOW / RATE) * LOWEST_HERTZ * (HIGHEST_HERTZ / LOWEST_HERTZ) ** (band / BANDS)),
);

const real = new Float64Array(WINDOW);
const imaginary = new Float64Array(WINDOW);

/** `BANDS` amplitudes for each window. The windows start `hop` samples apart. */
export function loudnessOf(samples: Int16Array, hop: number): Float32Array {
  const count = Math.max(0, Math.floor((samples.length - WINDOW) / hop) + 1);
  const loudness = new Float32Array((count + 1) * BANDS);
  // One complex transform does two windows, whose spectra are then told apart by their symmetry.
  for (let window = 0; window < count; window += 2) {
    const first = window * hop;
    const second = window + 1 < count ? first + hop : first;
    for (let at = 0; at < WINDOW; at++) {
      const place = REVERSED[at] ?? 0;
      real[place] = (samples[first + at] ?? 0) * (HANN[at] ?? 0);
      imaginary[place] = (samples[second + at] ?? 0) * (HANN[at] ?? 0);
    }
    transform();
    sumBands(loudness, window * BANDS);
  }
  return loudness.subarray(0, count * BANDS);
}

/** A fast Fourier transform, in place, of values that lie in bit-reversed order. */
function transform(): void {
  for (let half = 1, stride = WINDOW / 2; half < WINDOW; half *= 2, stride >>= 1) {
    for (let step = 0; step < half; step++) {
      const cosine = COSINES[step * stride] ?? 0;
      const sine = SINES[step * stride] ?? 0;
      for (let even = step; even < WINDOW; even += 2 * half) {
        const odd = even + half;
        const x = (real[odd] ?? 0) * cosine - (imaginary[odd] ?? 0) * sine;
        const y = (real[odd] ?? 0) * sine + (imaginary[odd] ?? 0) * cosine;
        const evenX = real[even] ?? 0;
        const evenY = imaginary[even] ?? 0;
        real[odd] = evenX - x;
        imaginary[odd] = evenY - y;
        real[even] = evenX + x;
        imaginary[even] = evenY + y;
      }
    }
  }
}

function sumBands(loudness: Float32Array, at: number): void {
  for (let band = 0; band < BANDS; band++) {
    let first = 0;
    let second = 0;
    for (let bin = EDGES[band] ?? 0; bin < (EDGES[band + 1] ?? 0); bin++) {
      const x = real[bin] ?? 0;
      const y = imaginary[bin] ?? 0;
      const mirrorX = real[WINDOW - bin] ?? 0;
      const mirrorY = imaginary[WINDOW - bin] ?? 0;
      first += (x + mirrorX) ** 2 + (y - mirrorY) ** 2;
      second += (x - mirrorX) ** 2 + (y + mirrorY) ** 2;
    }
    loudness[at + band] = Math.sqrt(first) / 2;
    loudness[at + BANDS + band] = Math.sqrt(second) / 2;
  }
}
