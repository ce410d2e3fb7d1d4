export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The array itself if it has `length` places, or else a copy with room to spare. */
export function withRoom<Values extends Int32Array | Uint32Array | Float32Array | Float64Array>(
  Kind: new (length: number) => Values,
  values: Values,
  length: number,
): Values {
  if (length <= values.length) return values;
  const grown = new Kind(Math.ceil(1.5 * length));
  grown.set(values);
  return grown;
}

/** The bytes of some typed arrays, one after another. */
export function joinBytes(...parts: ArrayBufferView[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of parts) {
    joined.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += byteLength;
  }
  return joined;
}

/** Gives the next bytes at each call. They are copied, because a typed array must start on a multiple of its size. */
export function byteReader(bytes: Uint8Array): (length: number) => ArrayBuffer {
  let at = 0;
  return (length) => {
    if (at + length > bytes.length) throw new Error('A fingerprint is cut off.');
    return new Uint8Array(bytes.subarray(at, (at += length))).buffer;
  };
}
