const seen = new Map<string, unknown>();

/** One copy for all equal values, since a catalogue repeats its terms in every row. Nobody may change what it gives. */
export function shared<Value>(value: Value): Value;
export function shared(value: unknown): unknown {
  const key = JSON.stringify(value);
  if (!seen.has(key)) seen.set(key, value);
  return seen.get(key);
}
