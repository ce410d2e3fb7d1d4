/** One id in a path. URLs collapse a segment that is empty or only dots, so the call would reach another operation. */
export function toSegment(id: unknown): string {
  if (typeof id !== 'string' && typeof id !== 'number') {
    throw new TypeError(`An id must be a string, not ${id === null ? 'null' : typeof id}.`);
  }
  if (/^\.{0,2}$/.test(String(id))) throw new TypeError('An id is empty or only dots.');
  return encodeURIComponent(id);
}

/** Plain JavaScript may pass null for "no filter", which a search would otherwise look for as text. */
const valuesOf = (given: unknown): string[] =>
  [given]
    .flat()
    .filter((value) => value !== undefined && value !== null)
    .map((value: unknown) => (value instanceof Date ? value.toISOString() : String(value)));

function encode(params: object | null | undefined, arrange: (values: string[]) => string[]): string {
  const pairs = Object.entries(params ?? {}).flatMap(([name, given]) =>
    arrange(valuesOf(given)).map((value) => [name, value]),
  );
  return new URLSearchParams(pairs).toString();
}

/** A list repeats its name: `type=Image&type=Audio`. */
export const toQuery = (params?: object): string => encode(params, (values) => values);

/** For an operation whose lists the contract separates with commas: `ids=a,b`. */
export const toCommaQuery = (params?: object): string =>
  encode(params, (values) => (values.length > 0 ? [values.join(',')] : []));
