/** One id in a path. URLs collapse a segment that is empty or only dots, so the call would reach another operation. */
export function toSegment(id: unknown): string {
  if (typeof id !== 'string' && typeof id !== 'number') {
    throw new TypeError(`An id must be a string, not ${id === null ? 'null' : typeof id}.`);
  }
  if (/^\.{0,2}$/.test(String(id))) throw new TypeError('An id is empty or only dots.');
  return encodeURIComponent(id);
}

/** Plain JavaScript may pass null for "no filter", as it does undefined. */
const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

function filtersOf(params: unknown): [string, unknown][] {
  if (!isGiven(params)) return [];
  if (typeof params !== 'object' || Array.isArray(params)) {
    throw new TypeError('Pass the parameters as an object, such as { search: "harbour" }.');
  }
  return Object.entries({ ...params }).filter(([, value]) => isGiven(value));
}

/** For a read whose filters travel in its body. */
export const toFilterBody = (body?: object): string => JSON.stringify(Object.fromEntries(filtersOf(body)));

function toText(name: string, value: unknown): string {
  if (value instanceof Date) return value.toISOString();
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new TypeError(`The parameter ${name} must be text, a number, a boolean or a Date, or a list of them.`);
}

function encode(params: unknown, arrange: (values: string[]) => string[]): string {
  const pairs = filtersOf(params).flatMap(([name, given]) => {
    const values = [given].flat().filter(isGiven);
    return arrange(values.map((value) => toText(name, value))).map((text) => [name, text]);
  });
  return new URLSearchParams(pairs).toString();
}

/** A list repeats its name: `type=Image&type=Audio`. */
export const toQuery = (params?: object): string => encode(params, (values) => values);

/** For an operation whose lists the contract separates with commas: `ids=a,b`. */
export const toCommaQuery = (params?: object): string =>
  encode(params, (values) => (values.length > 0 ? [values.join(',')] : []));
