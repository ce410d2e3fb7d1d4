// Values for one schema: those that it allows, and each kind that breaks it.
import fc, { type Arbitrary } from 'fast-check';
import { resolve, type Schema } from './contract';

/** Text that has broken a parser, a collation or a column somewhere. Some of it grows when it is folded or lowercased. */
const ODD_TEXT = [
  ...[
    'İ',
    'ß',
    'ﷺ',
    'ǅ',
    '㍿',
    'e\u0301\u0301',
    '👩‍👩‍👧',
    '🇯🇵',
    '𝔘',
    '\u{10FFFF}',
    '漢',
    'ก็',
    'ع',
    '\u202e',
    '\u200b',
    '\ufeff',
  ],
  ...[
    '\uffff',
    '\ufffd',
    '\u2028',
    '\u00a0',
    ' ',
    '\t',
    '\r\n',
    '\u001b',
    '\u007f',
    '\u0085',
    '٣',
    '%',
    '_',
    '\\',
    '?',
  ],
  ...["'", '"', '<', '=', '/', ',', '*', '$&', '__proto__', 'constructor'],
];
const UNSTORABLE = ['\u0000', '\ud800', '\udfff'];
const EDGES_OF_TIME = ['0000-01-01', '0001-01-01', '1969-12-31', '2024-02-29', '2038-01-19', '9999-12-31'];

/** Ends inside the path, so that no generated address can name a machine that exists. */
const NOWHERE = 'https://fuzz.invalid/';

const isAddress = (name: string) => /url|link/i.test(name);
const startOf = (name: string) => (isAddress(name) ? NOWHERE : '');

function day(): Arbitrary<string> {
  const recent = fc.date({ min: new Date('2020-01-01'), max: new Date('2040-01-01'), noInvalidDate: true });
  return fc.oneof(
    recent.map((date) => date.toISOString().slice(0, 10)),
    fc.constantFrom(...EDGES_OF_TIME),
  );
}

function text(schema: Schema, name: string, ids: string[]): Arbitrary<string> {
  const { format, pattern, minLength = 0, maxLength = 100 } = schema;
  if (format === 'date') return day();
  if (format === 'date-time') return day().map((date) => `${date}T23:59:59.999-12:00`);
  if (pattern) return fc.oneof(fc.stringMatching(new RegExp(pattern)), ...(pattern.includes('\\d{4}-') ? [day()] : []));
  if (/email/i.test(name)) return fc.stringMatching(/^[a-z]{1,12}$/).map((user) => `${user}@example.test`);

  const start = startOf(name);
  const plain = fc.string({ minLength, maxLength: Math.max(minLength, Math.min(maxLength - start.length, 40)) });
  const longest = fc.constant(start.padEnd(Math.min(maxLength, 20_000), 'w'));
  const any = fc.oneof({ weight: 4, arbitrary: plain.map((rest) => start + rest) }, longest);
  return /ids?$/i.test(name) ? fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...ids) }, any) : any;
}

/** `ids` are of real things, which take a request past its first lookup. */
export function allowed(given: Schema, name: string, ids: string[]): Arbitrary<unknown> {
  const schema = resolve(given);
  const { minimum: min = -1e9, maximum: max = Number.MAX_SAFE_INTEGER, minItems = 0, maxItems = 3 } = schema;
  const edges = fc.constantFrom(min, max);
  const kinds: Record<string, () => Arbitrary<unknown>> = {
    string: () => text(schema, name, ids),
    boolean: () => fc.boolean(),
    integer: () => fc.oneof(edges, fc.integer({ min, max: Math.min(max, min + 100) })),
    number: () => fc.oneof(edges, fc.double({ min, max, noNaN: true })),
    array: () =>
      fc.array(allowed(schema.items ?? {}, name, ids), {
        minLength: minItems,
        maxLength: Math.min(maxItems, minItems + 3),
      }),
    object() {
      const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => {
        const value = allowed(field, key, ids);
        // Mostly left out: with many optional fields, one of them would refuse nearly every request.
        return [
          key,
          schema.required?.includes(key) ? value : fc.oneof(value, { weight: 2, arbitrary: fc.constant(undefined) }),
        ];
      });
      return fc.record(Object.fromEntries(fields));
    },
  };
  return fc.oneof(
    schema.enum ? fc.constantFrom(...schema.enum) : (kinds[schema.type ?? '']?.() ?? fc.jsonValue({ maxDepth: 2 })),
    ...(schema.example === undefined ? [] : [fc.constant(schema.example)]),
    ...(schema.nullable ? [fc.constant(null)] : []),
  );
}

/** JSON text that stands in a request as it is, since `JSON.stringify` cannot nest so deep. */
export class RawJson {
  constructor(readonly text: string) {}
}

type Breaker = (schema: Schema, name: string, ids: string[]) => Arbitrary<unknown>;

export const breakers: Record<string, Breaker> = {
  'wrong-typed': ({ type }) => {
    const samples = {
      string: 'NaN',
      integer: -1,
      number: 0.5,
      boolean: true,
      array: [[], null],
      object: { length: 1 },
    };
    const others = Object.entries(samples).flatMap(([kind, sample]) => (kind === type ? [] : [sample]));
    return fc.constantFrom(null, ...others, ...(type === 'string' ? [] : ['', 'Infinity', '1e3']));
  },
  oversized: (schema, name, ids) => {
    const { type, maxLength = 1000, maxItems = 1000, maximum = 2 ** 31 } = schema;
    if (type === 'integer' || type === 'number') return fc.constantFrom(maximum + 1, 2 ** 53, -(2 ** 63), 1e308);
    if (type === 'array') {
      const item = allowed(schema.items ?? {}, name, ids);
      return fc
        .tuple(item, fc.constantFrom(maxItems, maxItems + 1, 5000))
        .map(([one, length]) => Array(length).fill(one));
    }
    const lengths = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(maxLength + 1, 70_000) }, fc.constant(5_000_000));
    return lengths.map((length) => startOf(name).padEnd(length, 'w'));
  },
  'deeply nested': () =>
    fc
      .tuple(fc.constantFrom(['[', ']'], ['{"a":', '}']), fc.constantFrom(8, 40, 2000, 100_000))
      .map(([[open, close], depth]) => new RawJson(`${open.repeat(depth)}1${close.repeat(depth)}`)),
  'odd Unicode': ({ maxLength = 100 }, name) => {
    const unit = fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...ODD_TEXT) }, fc.constantFrom(...UNSTORABLE));
    const room = Math.min(maxLength, 20_000) - startOf(name).length;
    const full = unit.map((one) => [...one.repeat(room)].slice(0, room).join(''));
    return fc.oneof(fc.string({ unit, minLength: 1, maxLength: 6 }), full).map((odd) => startOf(name) + odd);
  },
};
