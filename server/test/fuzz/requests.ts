import fc, { type Arbitrary } from 'fast-check';
import type { Operation } from '../../src/http/operations';
import type { Call } from '../access/expectations';
import { isForm } from '../access/send';
import { requestSchema, resolve, type Schema } from './contract';
import { allowed, breakers, RawJson } from './values';

type Fields = Record<string, unknown>;
type Places = Partial<Record<'path' | 'query' | 'header' | 'body', Fields>>;

/** Turns a call that would succeed into a generated one. */
export type Variation = (sound: Call) => Call;

interface Field {
  route: string[];
  name: string;
  schema: Schema;
}

export const KINDS = ['valid', ...Object.keys(breakers)];

function fieldsOf(given: Schema, route: string[] = [], name = ''): Field[] {
  const schema = resolve(given);
  const members = Object.entries(schema.properties ?? {}).flatMap(([key, field]) =>
    fieldsOf(field, [...route, key], key),
  );
  const items = schema.items ? fieldsOf(schema.items, [...route, '0'], name) : [];
  const isField = route.length > 1 || route[0] === 'body';
  return [...(isField ? [{ route, name, schema }] : []), ...members, ...items];
}

function withValue(node: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const copy = Object.assign(key === '0' ? [] : {}, node);
  return Object.assign(copy, { [key]: withValue(Reflect.get(copy, key), rest, value) });
}

const given = (fields: Fields = {}) => Object.entries(fields).filter(([, value]) => value !== undefined);
const wellFormed = (text: string) => Buffer.from(text).toString();

function jsonOf(value: unknown): string {
  let raw = '';
  const text = JSON.stringify(value, (_, member) =>
    member instanceof RawJson ? ((raw = member.text), '$raw') : member,
  );
  return raw ? text.replace('"$raw"', () => raw) : text;
}

const textOf = (value: unknown) => (typeof value === 'string' ? wellFormed(value) : jsonOf(value));

function pairsOf(fields: Fields | undefined): string[][] {
  return given(fields).flatMap(([name, value]) => {
    // A query nests through the names of its parameters.
    if (value instanceof RawJson)
      return [[name + (value.text[0] === '[' ? '[]' : '[a]').repeat(value.text.length % 13), '1']];
    return [value].flat().map((item) => [name, textOf(item)]);
  });
}

/** Dots alone, and nothing at all, would lead to another address. */
const segmentOf = (value: unknown) => encodeURIComponent(textOf(value).replace(/^\.*$/, '-').slice(0, 20_000));
/** As a client sends text that a header may not hold: its bytes, without control characters. */
const headerOf = (value: unknown) =>
  Buffer.from(textOf(value).slice(0, 20_000))
    .toString('latin1')
    .replace(/\p{Cc}/gu, '');

function placesOf({ path, query, headers, body }: Call): Places {
  const fields = body instanceof URLSearchParams ? Object.fromEntries(body) : isForm(body) ? undefined : body;
  return {
    path,
    query: Object.fromEntries(new URLSearchParams(query)),
    header: headers,
    body: Object.assign({}, fields),
  };
}

function callOf({ bodyTypes }: Operation, sound: Call, { path, query, header, body }: Places): Call {
  const isEncoded = bodyTypes.includes('application/x-www-form-urlencoded');
  const text = bodyTypes.includes('application/json') ? jsonOf(body) : sound.body;
  return {
    token: sound.token,
    path: Object.fromEntries(given(path).map(([name, value]) => [name, segmentOf(value)])),
    query: pairsOf(query),
    headers: Object.fromEntries(given(header).map(([name, value]) => [name.toLowerCase(), headerOf(value)])),
    body: isEncoded ? new URLSearchParams(pairsOf(body ?? {})) : text,
  };
}

/** Undefined if the operation takes nothing that this kind could be put in. */
export function variations(operation: Operation, kind: string, ids: string[]): Arbitrary<Variation> | undefined {
  const schema = requestSchema(operation);
  if (kind === 'valid') {
    // Each field of the sound call is mostly kept, or no request would get past the checks that the contract cannot state.
    return fc.tuple(allowed(schema, '', ids), fc.infiniteStream(fc.nat(3))).map(([generated, dice]) => (sound) => {
      const places = Object.entries(placesOf(sound)).map(([place, fields]) => {
        const kept = given(fields).filter(() => place === 'path' || dice.next().value > 0);
        return [place, { ...Reflect.get(Object(generated), place), ...Object.fromEntries(kept) }];
      });
      return callOf(operation, sound, Object.fromEntries(places));
    });
  }

  const fields = fieldsOf(schema).filter((field) => kind !== 'odd Unicode' || field.schema.type === 'string');
  if (fields.length === 0) return undefined;
  // Nearly every write has a key and an id, which would otherwise draw most of the attempts.
  const weightOf = ({ route }: Field) => (route[0] === 'body' || route[0] === 'query' ? 4 : 1);
  const broken = fields.map((field) => ({
    weight: weightOf(field),
    arbitrary: fc.constant(field).chain(({ route, name, schema }) =>
      breakers[kind](schema, name, ids).map(
        (value): Variation =>
          (sound) =>
            callOf(operation, sound, Object(withValue(placesOf(sound), route, value))),
      ),
    ),
  }));
  return fc.oneof(...broken);
}
