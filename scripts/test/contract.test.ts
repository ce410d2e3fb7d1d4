// The conventions of docs/api.md, held for every operation. The contract's lint checks that each example fits its schema.
import { expect, test } from 'vitest';
import contract from '../../server/src/generated/openapi.json';
import { listOperations } from '../../server/src/http/operations';
import { resolveIn } from '../lib/references.mjs';

const resolve = (node) => resolveIn(contract, node);

const operations = listOperations().map(({ id, path, method }) => {
  const { parameters = [], requestBody, responses, ...rest } = contract.paths[path][method];
  const messages = [requestBody, ...Object.values(responses)].map(resolve);
  const bodies = messages.flatMap((message) => Object.values(message?.content ?? {}));
  return { ...rest, id, path, method, responses, bodies, parameters: parameters.map(resolve) };
});

const idsWhere = (isIrregular: (operation: (typeof operations)[number]) => boolean) =>
  operations.filter(isIrregular).map(({ id }) => id);

test('each operation has a summary and says what any other failure looks like', () => {
  expect(idsWhere(({ summary, responses }) => !summary || !responses.default)).toEqual([]);
});

test('each body, other than the bytes of a file, has an example', () => {
  const lacksExample = ({ schema, examples }) => schema.format !== 'binary' && !examples;
  expect(idsWhere(({ bodies }) => bodies.some(lacksExample))).toEqual([]);
});

test('each required parameter has an example, or lists its values', () => {
  const isShown = (schema) =>
    schema.example !== undefined || schema.enum || (schema.items && isShown(resolve(schema.items)));
  const lacksExample = ({ required, schema }) => required && !isShown(resolve(schema));
  expect(idsWhere(({ parameters }) => parameters.some(lacksExample))).toEqual([]);
});

test('a paged list takes count and lastId, and answers results, hits, hitsCapped and next', () => {
  const irregular = idsWhere(({ parameters, responses }) => {
    const names = parameters.map(({ name }) => name);
    if (!names.includes('lastId') && !names.includes('count')) return false;
    const { required } = resolve(responses[200].content['application/json'].schema);
    const needed = ['count', 'lastId', 'results', 'hits', 'hitsCapped', 'next'];
    return !needed.every((name) => [...names, ...required].includes(name));
  });
  expect(irregular).toEqual([]);
});

test('paths are in lower case with hyphens, and parameters in camel case', () => {
  const isPlain = (path: string) => /^(\/([a-z0-9.-]+|\{[a-z][A-Za-z]*\}))+$/.test(path);
  const isCamel = ({ name, in: place }) => place === 'header' || place === 'cookie' || /^[a-z][A-Za-z]*$/.test(name);
  expect(idsWhere(({ path, parameters }) => !isPlain(path) || !parameters.every(isCamel))).toEqual([]);
});
