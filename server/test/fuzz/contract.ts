import contract from '../../src/generated/openapi.json';
import type { Operation } from '../../src/http/operations';
import { ajv } from '../support/answers';

/** As much of JSON Schema as the contract's requests use. */
export interface Schema {
  $ref?: string;
  type?: string;
  format?: string;
  pattern?: string;
  enum?: unknown[];
  example?: unknown;
  nullable?: boolean;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
}

const document = JSON.parse(JSON.stringify(contract));

const at = (pointer: string) =>
  pointer
    .split('/')
    .slice(1)
    .reduce((node, name) => node?.[name.replaceAll('~1', '/')], document);
const step = (name: string) => `/${name.replaceAll('/', '~1')}`;

export function resolve<Node extends { $ref?: string }>(node: Node): Node {
  return node.$ref ? resolve(at(node.$ref)) : node;
}

/** The whole request as one object, with `path`, `query`, `header` and `body`. */
export function requestSchema({ path, method }: Operation): Schema {
  const { parameters = [], requestBody } = document.paths[path][method];
  const places: Record<string, Schema> = {};
  for (const { name, in: place, required, schema } of parameters.map(resolve)) {
    const group = (places[place] ??= { type: 'object', required: [], properties: {} });
    group.properties = { ...group.properties, [name]: schema };
    if (required) group.required?.push(name);
  }
  const { content = {} } = requestBody ?? {};
  const body = content['application/json'] ?? content['application/x-www-form-urlencoded'];
  if (body) places.body = body.schema;
  return { type: 'object', required: Object.keys(places), properties: places };
}

/** How an answer breaks the contract, if it does. */
export function faultOf({ path, method }: Operation, answer: { status: number; type?: string; text: string }) {
  const { status, type = 'nothing', text } = answer;
  if (status >= 500) return 'the server failed';
  const responses = `#/paths${step(path)}/${method}/responses`;
  const key = at(`${responses}/${status}`) || status < 400 ? status : 'default';
  const declared = at(`${responses}/${key}`);
  if (!declared) return 'the status is not declared';
  const pointer = declared.$ref ?? `${responses}/${key}`;
  const types = Object.keys(at(pointer).content ?? {});

  if (method === 'head' || types.length === 0) return text ? 'it should have no body' : undefined;
  if (!types.includes(type)) return types.includes('*/*') ? undefined : `it holds ${type}`;
  if (!type.endsWith('json')) return undefined;
  const validate = ajv.getSchema(`contract${encodeURI(`${pointer}/content${step(type)}/schema`)}`);
  if (!validate) return 'it has no schema';
  return validate(JSON.parse(text)) ? undefined : ajv.errorsText(validate.errors);
}
